import { spawnSync } from 'node:child_process';
import { findProgram } from '../../dist/posters/node/find-program.js';

/** The words that run a command as root without a prompt, or undefined if there are none. */
function rootPrefix() {
  if (process.getuid?.() === 0) return [];
  const sudoWorks = spawnSync('sudo', ['-n', 'true'], { stdio: 'ignore' }).status === 0;
  return sudoWorks ? ['sudo', '-n'] : undefined;
}

/** Installs Debian packages if that needs no password. Returns whether it did. */
export function aptInstall(packages) {
  const prefix = findProgram(['apt-get']) && rootPrefix();
  if (!prefix) return false;

  const [command, ...args] = [...prefix, 'env', 'DEBIAN_FRONTEND=noninteractive', 'apt-get'];
  // Output goes to stderr, because a caller's stdout may be a report.
  const aptGet = (...words) =>
    spawnSync(command, [...args, ...words], { stdio: ['ignore', 2, 2] }).status === 0;

  console.error(`Installing ${packages.join(' and ')} with apt-get.`);
  // One broken package source fails the update, yet the install may still work.
  aptGet('update');
  return aptGet('install', '--yes', '--no-install-recommends', ...packages);
}
