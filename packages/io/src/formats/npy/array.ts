// An `.npy`: a header that is a Python dict, then the values. The libraries for JavaScript misread
// big-endian numbers or overflow the stack on characters, and none reads one value at a time.
import { viewOf } from '../../bytes.js';
import { decoding, malformed } from '../../parse-error.js';
import { decodeText } from '../../text/characters.js';

export interface NumpyArray {
  readonly shape: readonly number[];
  readonly at: (...indexes: number[]) => number | string;
}

type Getter = (view: DataView, at: number, isLittle: boolean) => number;

const NUMBERS: Readonly<Partial<Record<string, Getter>>> = {
  b1: (view, at) => view.getUint8(at),
  u1: (view, at) => view.getUint8(at),
  i1: (view, at) => view.getInt8(at),
  u2: (view, ...at) => view.getUint16(...at),
  i2: (view, ...at) => view.getInt16(...at),
  u4: (view, ...at) => view.getUint32(...at),
  i4: (view, ...at) => view.getInt32(...at),
  u8: (view, ...at) => Number(view.getBigUint64(...at)),
  i8: (view, ...at) => Number(view.getBigInt64(...at)),
  f2: (view, ...at) => fromHalf(view.getUint16(...at)),
  f4: (view, ...at) => view.getFloat32(...at),
  f8: (view, ...at) => view.getFloat64(...at),
};

export function parseArray(bytes: Uint8Array): NumpyArray {
  const view = viewOf(bytes);
  const first = decoding('NumPy array', () =>
    bytes[6] === 1 ? 10 + view.getUint16(8, true) : 12 + view.getUint32(8, true),
  );
  const header = decodeText(bytes.subarray(10, Math.min(first, 4096)));
  const [, order, kind = '', digits] = /'descr': *'([<>|=])(\w)(\d+)'/.exec(header) ?? [];
  const shape = /'shape': *\(([^)]*)\)/.exec(header)?.[1].match(/\d+/g)?.map(Number) ?? [];
  const [number, isText] = [NUMBERS[kind + digits], kind === 'U' || kind === 'S'];
  if (!number && !isText)
    throw malformed('the array holds neither numbers, booleans nor characters');
  const unit = kind === 'U' ? 4 : 1;
  const size = Number(digits) * unit;
  const [needed, held] = [shape.reduce((a, b) => a * b, 1), (bytes.length - first) / size];
  if (needed !== held)
    throw malformed(
      `the array's shape needs ${needed} values, but it has ${Math.max(0, Math.floor(held))}`,
    );

  const isFortran = /'fortran_order': *True/.test(header);
  const strides = shape.map((_, axis) =>
    (isFortran ? shape.slice(0, axis) : shape.slice(axis + 1)).reduce((a, b) => a * b, size),
  );
  const isLittle = order !== '>';
  const textAt = (offset: number): string => {
    let text = '';
    for (let at = offset; at < offset + size; at += unit) {
      const point = unit === 1 ? bytes[at] : view.getUint32(at, isLittle);
      if (point > 0) text += String.fromCodePoint(point <= 0x10ffff ? point : 0xfffd);
    }
    return text;
  };
  return {
    shape,
    at(...indexes) {
      let offset = first;
      for (let axis = 0; axis < indexes.length; axis++) offset += indexes[axis] * strides[axis];
      return number ? number(view, offset, isLittle) : textAt(offset);
    },
  };
}

function fromHalf(bits: number): number {
  const [sign, exponent, fraction] = [bits >> 15 ? -1 : 1, (bits >> 10) & 31, (bits & 1023) / 1024];
  if (exponent === 31) return fraction ? NaN : sign * Infinity;
  return sign * (exponent ? (1 + fraction) * 2 ** (exponent - 15) : fraction * 2 ** -14);
}
