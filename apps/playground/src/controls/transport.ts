import { find, onClick, setText } from '../dom.js';
import type { Jobs } from '../jobs/jobs.js';
import type { Session } from '../model/session.js';
import type { Stage } from '../view/stage.js';
import { count } from '../view/words.js';

const ZOOM_STEP = 1.5;

/** Wires the playback and zoom buttons, and returns a function that brings them up to date. */
export function setUpTransport(session: Session, stage: Stage, jobs: Jobs): () => void {
  const { player } = session;
  const actions: Record<string, () => void> = {
    restart: () => {
      player.seek(0);
    },
    back: () => {
      player.step(-1);
    },
    play: () => {
      player[player.isPlaying ? 'pause' : 'play']();
    },
    forward: () => {
      player.step(1);
    },
    end: () => {
      player.seek(Infinity);
    },
    cancel: () => {
      jobs.cancel();
      session.cancel();
    },
    'zoom-in': () => {
      stage.zoomBy(ZOOM_STEP);
    },
    'zoom-out': () => {
      stage.zoomBy(1 / ZOOM_STEP);
    },
    fit: () => {
      stage.camera.fit();
    },
  };
  for (const [id, act] of Object.entries(actions)) {
    onClick(`#${id}`, act);
    onClick(`#${id}`, session.changed);
  }

  const speed = find('#speed', HTMLInputElement);
  const readSpeed = (): void => {
    const notch = speed.valueAsNumber;
    player.stepsPerSecond = [1, 2, 5][notch % 3] * 10 ** Math.floor(notch / 3);
    speed.ariaValueText = `${count(player.stepsPerSecond, 'step')}/s`;
    setText(find('#speed-value', HTMLElement), speed.ariaValueText);
  };
  speed.addEventListener('input', readSpeed);
  readSpeed();

  return () => {
    const isWorking = jobs.isBusy || (player.isBehind && !player.isPlaying);
    setText(find('#play', HTMLElement), player.isPlaying ? 'Pause' : 'Play');
    find('#cancel', HTMLElement).hidden = !isWorking && !session.carving;
    find('#lanes', HTMLElement).ariaBusy = String(isWorking);
    // Not `disabled`, which would drop the keyboard's focus on reaching an end.
    for (const id of ['#restart', '#back'])
      find(id, HTMLElement).ariaDisabled = String(player.position === 0);
    for (const id of ['#forward', '#end'])
      find(id, HTMLElement).ariaDisabled = String(player.isOver);
  };
}
