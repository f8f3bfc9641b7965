import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { run } from './run.js';

/** Installs the package from a tarball or a git URL into a new, empty project. */
export async function install(source, folder) {
  mkdirSync(folder);
  writeFileSync(join(folder, 'package.json'), '{ "private": true, "type": "module" }');
  await run(`npm install --prefer-offline --no-audit --no-fund "${source}"`, folder);
  return folder;
}
