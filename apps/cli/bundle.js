// Bundles the compiled program, since loading its 300 modules one by one takes longer than a small maze does.
// What a command imports only when it needs it stays a chunk of its own.
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';

const manifestOf = (folder) => JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
const outdir = join(import.meta.dirname, 'dist/bundle');
rmSync(outdir, { recursive: true, force: true });

const { metafile } = await build({
  absWorkingDir: import.meta.dirname,
  // A pool of threads finds its worker by these names, beside its own chunk.
  entryPoints: {
    main: 'dist/main.js',
    worker: '../../packages/parallel/dist/worker.js',
    'tile-worker': '../../packages/disk/dist/tiles/tile-worker.js',
  },
  outdir,
  bundle: true,
  splitting: true,
  platform: 'node',
  format: 'esm',
  metafile: true,
  // Less text is parsed sooner. The names stay, for the stack trace of a fault.
  minifyWhitespace: true,
  lineLimit: 200,
  define: { VERSION: JSON.stringify(manifestOf(import.meta.dirname).version) },
  // Piscina starts its threads from a file of its own, and the PDF libraries read data files of theirs.
  external: ['piscina', 'pdfkit', 'fontkit'],
  // Its Node build has decoders for every legacy encoding, and only the test for a BOM is used.
  alias: {
    '@exodus/bytes/encoding-browser.js':
      '../../packages/io/node_modules/@exodus/bytes/encoding-browser.browser.js',
  },
  // The CommonJS dependencies expect these.
  banner: {
    js: "const require = process.getBuiltinModule('module').createRequire(import.meta.url), __filename = import.meta.filename;",
  },
});

const packages = new Set(
  Object.keys(metafile.inputs).flatMap(
    (path) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? [],
  ),
);
const notices = [...packages].sort().map((path) => {
  const folder = join(import.meta.dirname, path);
  const { name, version, license } = manifestOf(folder);
  const files = readdirSync(folder).filter((file) => /^licen[cs]e/i.test(file));
  return [
    `${name} ${version} (${license})`,
    ...files.map((file) => readFileSync(join(folder, file), 'utf8')),
  ].join('\n\n');
});
writeFileSync(join(outdir, 'THIRD-PARTY-LICENSES.txt'), notices.join('\n\n'));
