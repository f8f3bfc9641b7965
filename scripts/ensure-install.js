// Lets `npm start` and `npm test` work on a fresh clone, so it can import nothing but Node itself.
import { spawnSync } from 'node:child_process';
import { lstatSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const root = fileURLToPath(new URL('..', import.meta.url));
const modified = (path) => statSync(join(root, path), { throwIfNoEntry: false })?.mtimeMs;

// npm writes this file last, so an interrupted install does not count as one.
const installed = modified('node_modules/.package-lock.json');
const isCurrent = installed >= modified('package-lock.json');
const isLink = lstatSync(join(root, 'node_modules'), { throwIfNoEntry: false })?.isSymbolicLink();

if (!isCurrent && isLink) {
  // npm ci would empty the folder behind the link, which belongs to another checkout.
  console.warn('node_modules is a link, so it is used as it is.');
} else if (!isCurrent) {
  console.log('Installing dependencies with npm ci.');
  // --ignore-scripts keeps our own lifecycle scripts from calling back here.
  // The shell is for Windows, where npm is a batch file.
  const { status, error } = spawnSync(
    'npm ci --ignore-scripts --include=dev --no-audit --no-fund',
    {
      cwd: root,
      shell: true,
      stdio: 'inherit',
    },
  );
  if (error) console.error(`Could not run npm ci: ${error.message}`);
  process.exitCode = status ?? 1;
}
