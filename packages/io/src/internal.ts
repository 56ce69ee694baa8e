// `@mazeworks/io/internal`: the layout of a `.maze` file and scratch files, for @mazeworks/disk. It is unstable.
export { Unpacker } from './formats/binary/bits.js';
export { cutIntoBlocks, joinBlocks } from './formats/binary/blocks.js';
export { cellsInBlocks } from './formats/binary/encode.js';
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
  MAGIC,
  VERSION,
} from './formats/binary/layout.js';
export { unpackedStorage } from './formats/binary/storage.js';
export { checkRoom, openNameless, readAt, ScratchFile } from './node/scratch-file.js';
export { malformed } from './parse-error.js';
