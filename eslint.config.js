import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import tseslint from 'typescript-eslint';

const LIBRARIES = ['core', 'generators', 'io', 'render'];

const SUBPATHS = { core: ['core/internal'], io: ['io/png'] };

/** The layer rule: which workspace packages the source of `folder` may import. */
function layer(folder, allowed, { node = false, dependencies = true } = {}) {
  const entries = allowed.flatMap((name) => [name, ...(SUBPATHS[name] ?? [])]);
  const patterns = [
    {
      regex: `^@mazeworks/(?!(${entries.join('|')})$)`,
      message: `${folder} may import: ${allowed.join(', ') || 'no other package'}.`,
    },
    { regex: '^\\..*/(src|dist)/', message: 'Import another package by its public entry.' },
  ];
  if (!node) patterns.push({ regex: '^node:', message: `${folder} must run in browsers.` });
  if (!dependencies) patterns.push({ regex: '^[^.]', message: `${folder} has no dependencies.` });
  return {
    files: [`${folder}/src/**/*.ts`],
    rules: { 'no-restricted-imports': ['error', { patterns }] },
  };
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
  layer('packages/core', [], { dependencies: false }),
  layer('packages/generators', ['core']),
  layer('packages/io', ['core']),
  layer('packages/render', ['core']),
  layer('packages/parallel', ['core'], { node: true }),
  layer('apps/playground', LIBRARIES),
  layer('apps/cli', [...LIBRARIES, 'parallel'], { node: true }),
  layer('apps/bench', LIBRARIES, { node: true }),
  layer('benchmarks', [...LIBRARIES, 'parallel'], { node: true }),
);
