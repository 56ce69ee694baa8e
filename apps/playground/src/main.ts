import { Address } from './controls/address.js';
import { setUpEmptyGrid } from './controls/empty-grid.js';
import { setUpGallery } from './controls/gallery.js';
import { attachKeyboard } from './controls/keyboard.js';
import { setUpOpening } from './controls/opening.js';
import { attachPointer } from './controls/pointer.js';
import { setUpSaving } from './controls/saving.js';
import { setUpSettingsForm } from './controls/settings-form.js';
import { setUpTheme } from './controls/theme.js';
import { Tools } from './controls/tools.js';
import { setUpTransport } from './controls/transport.js';
import { announce, find, messageOf, setText } from './dom.js';
import { Jobs } from './jobs/jobs.js';
import { Overlays } from './jobs/overlays.js';
import { Session } from './model/session.js';
import { showLesson } from './view/lesson.js';
import { Stage } from './view/stage.js';
import { showLegend, showScores } from './view/summary.js';

/** After a hidden tab or a slow frame, playback goes on from where it was. */
const LONGEST_FRAME_MS = 100;

let requestedAt: number | undefined;
let told = '';

const session = new Session(
  requestFrame,
  () => !matchMedia('(prefers-reduced-motion: reduce)').matches,
);
const jobs = new Jobs(requestFrame);
const overlays = new Overlays(session, jobs);
const tools = new Tools(session);
const address = new Address(session);
const stage: Stage = new Stage(session, (canvas) => {
  attachPointer(canvas, session, stage, tools);
  attachKeyboard(canvas, session, stage, tools);
});
const updates = [setUpSettingsForm(session), setUpTransport(session, stage, jobs, overlays)];
setUpOpening(session, jobs);
setUpEmptyGrid(session, jobs);
setUpSaving(session, jobs, address);
setUpGallery();
setUpTheme(requestFrame);
for (const button of document.querySelectorAll('dialog .close'))
  button.addEventListener('click', () => button.closest('dialog')?.close());

/** The page draws only when something has changed. */
function requestFrame(): void {
  if (requestedAt !== undefined) return;
  requestedAt = performance.now();
  requestAnimationFrame(frame);
}

function frame(): void {
  const now = performance.now();
  const elapsed = Math.min(LONGEST_FRAME_MS, now - (requestedAt ?? now));
  try {
    session.tick(elapsed / 1000);
  } catch (error) {
    if (!session.cancel()) session.player.pause();
    session.say(`That did not work: ${messageOf(error)}.`);
  }
  // Before anything is drawn, so that a fault in drawing cannot stop the frames for good.
  const { player } = session;
  const isMoving = player.isPlaying || player.isBehind;
  requestedAt = undefined;
  if (isMoving) {
    requestFrame();
    // This frame's own work is playing time too.
    requestedAt = now;
  }
  const story = draw();
  if (!isMoving && story !== told) announce((told = story));
}

/** Returns what the cards say. */
function draw(): string {
  for (const part of [overlays, address]) part.update();
  for (const update of updates) update();
  tools.update();
  setText(find('#notice', HTMLElement), `${session.notice} ${overlays.failure}`.trim());
  setText(find('#cell', HTMLElement), stage.pointedText);
  showScores(session);
  showLesson(session, stage.lane);
  const story = stage.show({ ...overlays.fields, portalFrom: tools.portalFrom });
  showLegend(session, overlays.fields, stage.cellSize);
  return story;
}
