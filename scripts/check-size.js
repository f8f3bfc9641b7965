// Measures the script that users ship, minified and gzipped, against its budgets.
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { build } from 'vite';
import { weighPages } from './loader-weights.js';

/** A budget catches a part that is loaded where it is not used. If clear code needs more, raise it. */
const BUNDLES = [
  {
    name: 'navdeck/radar-compass with Lit',
    entry: ['navdeck/radar-compass', 'RadarCompass'],
    budget: 88_000,
  },
  { name: 'Simulation', entry: ['navdeck/core', 'Simulation'], budget: 44_000 },
];

/** What the loader fetches for a page. Never raise these: load new code on demand. */
const PAGES = [
  {
    name: 'The loader, for the README’s four tags',
    markup: /```html\n[^]*?(<radar-compass>[^]*?)```/.exec(readFileSync('README.md', 'utf8'))[1],
    budget: 100_000,
  },
  { name: 'The loader, for a compass', markup: '<radar-compass></radar-compass>', budget: 68_000 },
  {
    name: 'The loader, for far figures with posters',
    markup: `<div style="height: 400vh"></div>
      <nav-sim>
        <nav-map explain obstacles="line 0,0 9,9"><img slot="poster" alt="A line"></nav-map>
        <collision-readout inline><span slot="poster">5</span></collision-readout>
        <nav-controls></nav-controls>
      </nav-sim>`,
    budget: 4_000,
  },
];

async function bundle([specifier, name]) {
  const source = `import { ${name} } from ${JSON.stringify(fileURLToPath(import.meta.resolve(specifier)))}; globalThis.kept = ${name};`;
  const { output } = await build({
    configFile: false,
    logLevel: 'error',
    plugins: [
      {
        name: 'entry',
        resolveId: (id) => (id === 'entry' ? id : null),
        load: (id) => (id === 'entry' ? source : null),
      },
    ],
    build: {
      write: false,
      target: 'es2022',
      rolldownOptions: { input: 'entry' },
    },
  });
  return output[0].code;
}

const kB = (bytes) => `${(bytes / 1000).toFixed(1)} kB`;

function judge({ name, budget }, size) {
  const isOver = size > budget;
  console.log(`${name}: ${kB(size)}, ${isOver ? 'OVER' : 'within'} its budget of ${kB(budget)}`);
  if (isOver) process.exitCode = 1;
}

for (const each of BUNDLES) {
  const code = await bundle(each.entry);
  judge(each, gzipSync(code, { level: 9 }).length);
}
const weights = await weighPages(PAGES.map(({ markup }) => markup));
PAGES.forEach((page, i) => judge(page, weights[i]));
