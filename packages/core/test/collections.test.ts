import fc from 'fast-check';
import { expect, test } from 'vitest';
import { BatchQueue } from '../dist/collections/queue.js';

test('a queue behaves as an array does, an item or a batch at a time', () => {
  const batch = fc.array(fc.nat(), { maxLength: 40, size: 'max' });
  fc.assert(
    fc.property(fc.array(fc.tuple(batch, fc.nat(45), fc.boolean()), { minLength: 8 }), (rounds) => {
      const [queue, model] = [new BatchQueue(), []];
      for (const [items, wanted, isSingly] of rounds) {
        model.push(...items);
        const taken = new Int32Array(Math.min(wanted, model.length));
        if (isSingly) {
          for (const item of items) queue.push(item);
          taken.set(taken.map(() => queue.shift()));
        } else {
          queue.pushAll(Int32Array.from(items));
          queue.peekInto(taken, taken.length);
          queue.drop(taken.length);
        }
        expect([[...taken], queue.size]).toEqual([model.splice(0, wanted), model.length]);
      }
    }),
  );
});
