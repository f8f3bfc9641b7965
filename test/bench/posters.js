// How the time for posters grows with a site's pages. Usage: npm run bench:posters
import { execFileSync } from 'node:child_process';
import { cpSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { figure, table } from './report.js';

/** Five figures, no two alike in the whole site. */
const pageOf = (n) =>
  `<!doctype html><meta name="color-scheme" content="light dark"><script type="module" src="auto/loader.js"></script>` +
  Array.from(
    { length: 5 },
    (_, i) => `<nav-sim width="320" height="180" x="${60 + 2 * n}" y="${20 + 10 * i}">
      <nav-map explain steps="distance" obstacles="line 55,150 275,115"></nav-map>
      <p>It is <collision-readout inline fields="distance"></collision-readout> away.</p></nav-sim>`,
  ).join('\n');

function secondsFor(folder) {
  const start = performance.now();
  execFileSync(process.execPath, ['dist/posters/node/command.js', 'posters', folder]);
  return (performance.now() - start) / 1000;
}

const runs = [10, 100].map((pages) => {
  const folder = mkdtempSync(join(tmpdir(), 'navdeck-bench-'));
  try {
    cpSync('dist/auto', join(folder, 'auto'), { recursive: true });
    for (let n = 0; n < pages; n++) writeFileSync(join(folder, `${n}.html`), pageOf(n));
    return { pages, first: secondsFor(folder), second: secondsFor(folder) };
  } finally {
    rmSync(folder, { recursive: true });
  }
});
table(
  'Posters for pages of five figures',
  runs.map(({ pages, first, second }) => ({
    Pages: pages,
    'First run (s)': figure(first),
    'Over ten pages': `${figure(first / runs[0].first)}×`,
    'Second run (s)': figure(second),
  })),
);
