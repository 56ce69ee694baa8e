// Compiles the kernel into a module of the built package, so that nothing is fetched at run time.
import { Buffer } from 'node:buffer';
import { writeFileSync } from 'node:fs';
import asc from 'assemblyscript/asc';

// --debug leaves the code as it is, and keeps the functions' names for profiles.
const COMMON =
  'assembly/index.ts -O3 --debug --enable simd --runtime stub --importMemory --noExportMemory -o out';
// A module takes either shared memory or plain, and browsers often forbid the first.
const VARIANTS = { PLAIN: '', SHARED: ' --enable threads --sharedMemory --maximumMemory 65536' };

let source = '';
for (const [name, flags] of Object.entries(VARIANTS)) {
  const { error, stderr } = await asc.main((COMMON + flags).split(' '), {
    writeFile: (_, bytes) =>
      (source += `export const ${name}_BINARY = '${Buffer.from(bytes).toString('base64')}';\n`),
  });
  if (error) throw new Error(stderr.toString());
}
writeFileSync('dist/wasm/binaries.js', source);
