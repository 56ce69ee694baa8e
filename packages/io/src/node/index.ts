// `@mazeworks/io/node`: what a program needs in order to handle maze files, and other people's programs, safely. It runs only in Node.
/// <reference types="node" />
export { isSameFile } from './same-file.js';
export { Subprocess, type SubprocessOptions } from './subprocess.js';
export { saveFile } from './save-file.js';
export { arrayChunks, type ArrayOptions } from './arrays.js';
