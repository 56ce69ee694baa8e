import { find, onClick, setText } from '../dom.js';
import type { Jobs } from '../jobs/jobs.js';
import type { Overlays } from '../jobs/overlays.js';
import type { Player } from '../model/player.js';
import type { Session } from '../model/session.js';
import type { Stage } from '../view/stage.js';
import { count } from '../view/words.js';

const ZOOM_STEP = 1.5;
/** On the slider: 10 steps a second, since a demo's step is a move that should be seen. */
const DEMO_NOTCH = '3';

/** Wires the playback and zoom buttons, and returns a function that brings them up to date. */
export function setUpTransport(
  session: Session,
  stage: Stage,
  jobs: Jobs,
  overlays: Overlays,
): () => void {
  const actions: Record<string, (player: Player) => void> = {
    restart: (player) => {
      player.seek(0);
    },
    back: (player) => {
      player.step(-1);
    },
    play: (player) => {
      player[player.isPlaying ? 'pause' : 'play']();
    },
    forward: (player) => {
      player.step(1);
    },
    end: (player) => {
      player.seek(Infinity);
    },
    cancel: () => {
      if (jobs.cancel('read', 'empty', 'save') || session.cancel()) return;
      // No change led to this work, so there is no earlier state. It stops where it is.
      session.player.pause();
      if (overlays.isWaiting) session.change({ heat: false, flow: false, range: 0 });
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
    onClick(`#${id}`, () => {
      act(session.player);
      session.changed();
    });
  }

  const speed = find('#speed', HTMLInputElement);
  const readSpeed = (): void => {
    const notch = speed.valueAsNumber;
    session.stepsPerSecond = [1, 2, 5][notch % 3] * 10 ** Math.floor(notch / 3);
    speed.ariaValueText = `${count(session.stepsPerSecond, 'step')}/s`;
    setText(find('#speed-value', HTMLElement), speed.ariaValueText);
  };
  speed.addEventListener('input', readSpeed);
  readSpeed();

  let wasDemo = false;
  return () => {
    const { player, settings } = session;
    const isWorking = jobs.isBusy || overlays.isWaiting || (player.isBehind && !player.isPlaying);
    if (!isWorking) session.settle();
    if (wasDemo !== (settings.demo !== 'none')) {
      wasDemo = !wasDemo;
      speed.value = wasDemo ? DEMO_NOTCH : speed.defaultValue;
      readSpeed();
    }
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
