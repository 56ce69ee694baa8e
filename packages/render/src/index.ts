export type { Knowledge } from './knowledge.js';
export { Scene, Shade } from './scene.js';
export { type FrameOptions, terminalFrame, terminalFrameSize, terminalLegend } from './terminal.js';
export type { Colors, PictureOptions } from './style.js';
export { svg, svgChunks, type SvgOptions } from './svg.js';
export { raster, type Raster } from './raster.js';
export { ShapeLayout } from './shape-layout.js';
