export { type FileOptions, MazeFile } from './maze-file.js';
export type { FileSolveOptions, Progress } from './progress.js';
export type { Window } from './window.js';
