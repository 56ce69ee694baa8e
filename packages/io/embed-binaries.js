// Copies each decoder's WebAssembly into a module of the built package. It is then loaded as any
// other code is, in Node and through every bundler, and nothing is fetched or read at run time.
import { readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';

const BINARIES = {
  gif: ['@discourse/gif/codec/pkg/squoosh_gif_bg.wasm', 'Apache-2.0', 'discourse/jSquash'],
  svg: ['@resvg/resvg-wasm/index_bg.wasm', 'MPL-2.0', 'yisibl/resvg-js'],
};

for (const [format, [file, license, repository]] of Object.entries(BINARIES)) {
  const base64 = readFileSync(createRequire(import.meta.url).resolve(file), 'base64');
  writeFileSync(
    `dist/formats/${format}/binary.js`,
    `/*! ${file} (${license}). Its source is at https://github.com/${repository} */\nexport const BINARY = '${base64}';\n`,
  );
}
