import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import tseslint from 'typescript-eslint';

const LIBRARIES = [
  'agents',
  'any-angle',
  'core',
  'generators',
  'io',
  'io/any',
  'io/png',
  'mouse',
  'render',
];

/** Core's folders from the bottom up. Each may import only those before it. */
const CORE_FOLDERS = [
  'errors',
  'collections',
  'topology',
  'grid',
  'space',
  'rules',
  'paths',
  'algorithms',
  'search',
  'wasm',
  'engines/general',
  'engines/marking',
  'engines/striped',
  'engines/pooled',
  'engines/bitboard',
  'engines/jump-points',
  'solvers',
  'prepared',
  'analysis',
  'planner',
  'internal',
];

const INTERNAL = ['core/internal', 'core/internal/checks', 'core/internal/collections'];

/** The layer rule: which entries of workspace packages the source of `folder` may import. */
function restrictions(folder, allowed, { node = false, dependencies = true } = {}) {
  const patterns = [
    {
      regex: `^@mazeworks/(?!(${allowed.join('|')})$)`,
      message: `${folder} may import: ${allowed.join(', ') || 'no other package'}.`,
    },
    { regex: '^\\..*/(src|dist)/', message: 'Import another package by its public entry.' },
  ];
  if (!node) patterns.push({ regex: '^node:', message: `${folder} must run in browsers.` });
  if (!dependencies) patterns.push({ regex: '^[^.]', message: `${folder} has no dependencies.` });
  return patterns;
}

function restrict(folder, patterns) {
  return {
    files: [`${folder}/**/*.ts`],
    rules: { 'no-restricted-imports': ['error', { patterns }] },
  };
}

const layer = (folder, allowed, options) =>
  restrict(folder, restrictions(folder, allowed, options));

function coreLayer(name, position) {
  const later = CORE_FOLDERS.slice(position + 1).map((folder) => folder.split('/').at(-1));
  return restrict(`packages/core/src/${name}`, [
    ...restrictions('packages/core', [], { dependencies: false }),
    {
      regex: `^\\..*/(${[...later, 'index.js'].join('|')})(/|$)`,
      message: `${name} may import only the folders before it in CORE_FOLDERS.`,
    },
  ]);
}

export default defineConfig(
  globalIgnores(['**/dist', 'bundle']),
  js.configs.recommended,
  { files: ['**/{test,e2e,checks,assembly}/**/*.ts'], extends: [tseslint.configs.recommended] },
  // AssemblyScript has 64-bit integers.
  { files: ['**/assembly/*.ts'], rules: { 'no-loss-of-precision': 'off' } },
  {
    files: ['**/src/**/*.ts'],
    extends: [tseslint.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      // Const enums name the bits of typed arrays, whose elements are plain numbers.
      '@typescript-eslint/no-unsafe-enum-comparison': 'off',
      '@typescript-eslint/prefer-literal-enum-member': 'off',
    },
  },
  layer('packages/core/src', [], { dependencies: false }),
  CORE_FOLDERS.map(coreLayer),
  layer('packages/generators/src', ['core', ...INTERNAL]),
  layer('packages/any-angle/src', ['core', ...INTERNAL]),
  layer('packages/mouse/src', ['core', ...INTERNAL]),
  layer('packages/agents/src', ['core', ...INTERNAL]),
  layer('packages/io/src', ['core', ...INTERNAL]),
  layer('packages/io/src/node', ['core', ...INTERNAL], { node: true }),
  layer('packages/render/src', ['core', ...INTERNAL, 'io/internal/svg']),
  layer(
    'packages/parallel/src',
    ['core', ...INTERNAL, 'core/internal/threads', 'generators', 'generators/internal'],
    { node: true },
  ),
  layer(
    'packages/disk/src',
    [
      'core',
      ...INTERNAL,
      'core/internal/tiles',
      'generators',
      'io',
      'io/node',
      'io/internal',
      'parallel/internal',
    ],
    { node: true },
  ),
  layer('packages/print/src', ['core', ...INTERNAL, 'render', 'render/internal'], { node: true }),
  layer('apps/playground/src', LIBRARIES),
  layer('apps/cli/src', [...LIBRARIES, 'io/node', 'disk', 'parallel', 'print'], { node: true }),
  layer('apps/bench/src', [...LIBRARIES, 'disk', 'io/node'], { node: true }),
  layer('benchmarks/src', [...LIBRARIES, 'core/internal/engines', 'parallel'], { node: true }),
);
