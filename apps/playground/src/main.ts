import { setUpAddress } from './controls/address.js';
import { attachKeyboard } from './controls/keyboard.js';
import { setUpOpening } from './controls/opening.js';
import { attachPointer } from './controls/pointer.js';
import { setUpSaving } from './controls/saving.js';
import { setUpSidebar } from './controls/sidebar.js';
import { setUpTheme } from './controls/theme.js';
import { setUpTransport } from './controls/transport.js';
import { announce, find, messageOf, setText } from './dom.js';
import { HeatMap } from './jobs/heat-map.js';
import { Jobs } from './jobs/jobs.js';
import { Session } from './model/session.js';
import { fromAddress } from './model/settings.js';
import { Stage } from './view/stage.js';
import { showLegend, showScores } from './view/summary.js';

/** After a hidden tab or a slow frame, playback goes on from where it was. */
const LONGEST_FRAME_MS = 100;

let requestedAt: number | undefined;
let told = '';

const session = new Session(fromAddress('').settings, requestFrame);
const jobs = new Jobs(requestFrame);
const heatMap = new HeatMap(session, jobs);
const stage: Stage = new Stage(session, (canvas) => {
  attachPointer(canvas, session, stage.camera);
  attachKeyboard(canvas, session, stage);
});
const updates = [
  setUpAddress(session),
  setUpSidebar(session),
  setUpTransport(session, stage, jobs),
];
setUpOpening(session, jobs);
setUpSaving(session, jobs);
setUpTheme(requestFrame);

/** The page draws only when something has changed. */
function requestFrame(): void {
  if (requestedAt !== undefined) return;
  requestedAt = performance.now();
  requestAnimationFrame(frame);
}

function frame(): void {
  const now = performance.now();
  const elapsed = Math.min(LONGEST_FRAME_MS, now - (requestedAt ?? now));
  const { player } = session;
  try {
    session.tick(elapsed / 1000);
  } catch (error) {
    session.cancel();
    session.say(`That did not work: ${messageOf(error)}.`);
  }
  heatMap.update();
  for (const update of updates) update();
  setText(find('#notice', HTMLElement), session.notice);
  showLegend(session, heatMap.field?.farthest);
  showScores(session);
  const story = stage.show(heatMap.field?.levels);

  requestedAt = undefined;
  if (player.isPlaying || player.isBehind) {
    requestFrame();
    // This frame's own work is playing time too.
    requestedAt = now;
  } else if (story !== told) {
    announce((told = story));
  }
}
