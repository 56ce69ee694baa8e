// npm runs this, twice, when it installs the repository from a git URL.
import { execSync } from 'node:child_process';
import { cpSync, existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import process from 'node:process';

const root = join(import.meta.dirname, '..');
const isPnpm = process.env.npm_config_user_agent?.startsWith('pnpm');

if (!isPnpm && !existsSync(join(root, 'bundle'))) {
  // In a copy, since pnpm would replace a node_modules that npm made.
  const copy = mkdtempSync(join(tmpdir(), 'mazeworks-'));
  const { packageManager } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
  const env = {
    ...process.env,
    CI: 'true',
    npm_config_global: 'false',
    TURBO_TELEMETRY_DISABLED: '1',
  };
  try {
    cpSync(root, copy, {
      recursive: true,
      filter: (path) => path === root || !['node_modules', '.git'].includes(basename(path)),
    });
    for (const command of ['install --frozen-lockfile', 'bundle']) {
      execSync(`npx -y ${packageManager} ${command}`, { cwd: copy, env, stdio: 'inherit' });
    }
    cpSync(join(copy, 'bundle'), join(root, 'bundle'), { recursive: true });
  } finally {
    rmSync(copy, { recursive: true, force: true });
  }
}
