import { startsWith } from '../../text/characters.js';
import { endsGoWithoutSaying } from '../../writing/tile-rows.js';
import type { Codec } from '../codec.js';
import { importedFrom } from '../elsewhere.js';
import { read } from './read.js';
import { writeNpy } from './write.js';

export const npy: Codec = {
  summary: 'a NumPy array of tiles, with 1 for a wall',
  extension: 'npy',
  holds: { ends: endsGoWithoutSaying, solidCells: true, openings: true },
  doubt: {
    options: { wall: '1' },
    loss: 'npy cannot say that 1 is the wall, so a reader must be told',
  },
  bytesPerByte: 8,
  isBinary: true,
  recognizes: ({ bytes }) => startsWith(bytes, '\x93NUMPY'),
  read,
  write: writeNpy,
};

export const npz: Codec = {
  summary: 'a zip of NumPy arrays',
  isBinary: true,
  recognizes: ({ bytes }) => startsWith(bytes, 'PK\x03\x04'),
  read: importedFrom('any', '.npz files'),
};
