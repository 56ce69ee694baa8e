export { Scene } from './scene.js';
export { type FrameOptions, terminalFrame, terminalFrameSize, terminalLegend } from './terminal.js';
