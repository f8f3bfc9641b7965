// Measures the three bundles that users ship, minified and gzipped, against their budgets.
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { build } from 'vite';

/** A budget catches a part that is loaded where it is not used. If clear code needs more, raise it. */
const BUNDLES = [
  { name: 'dist/navdeck.js', budget: 192_000 },
  {
    name: 'navdeck/radar-compass with Lit',
    entry: ['navdeck/radar-compass', 'RadarCompass'],
    budget: 77_000,
  },
  { name: 'Simulation', entry: ['navdeck/core', 'Simulation'], budget: 38_000 },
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

for (const { name, entry, budget } of BUNDLES) {
  const { length } = gzipSync(entry ? await bundle(entry) : readFileSync(name), { level: 9 });
  const isOver = length > budget;
  console.log(`${name}: ${kB(length)}, ${isOver ? 'OVER' : 'within'} its budget of ${kB(budget)}`);
  if (isOver) process.exitCode = 1;
}
