// `@mazeworks/io/internal`: the layout of a `.maze` file and scratch files, for @mazeworks/disk. It is unstable.
export { gatherPairs, spreadBits, WALL_WORDS } from './formats/binary/bits.js';
export { cutIntoBlocks } from './formats/binary/blocks.js';
export {
  checkFileLength,
  checkTrailer,
  type Header,
  lengthsOf,
  type Lists,
  readHeader,
  readLists,
} from './formats/binary/header.js';
export { checksum } from '#native';
export {
  bitsPerCell,
  BLOCK_SIDE,
  BlockLayout,
  Cells,
  headerLength,
  VERSION,
} from './formats/binary/layout.js';
export { checkRoom, readAt, ScratchFile } from './node/scratch-file.js';
export { malformed } from './parse-error.js';
