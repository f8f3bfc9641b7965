// Measures the three bundles that users ship, minified and gzipped, and fails if one has grown.
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { build } from 'vite';

/** `target` is what the project wants. `ceiling` is what it has reached, and only ever comes down. */
const BUNDLES = [
  { name: 'dist/navdeck.js', target: 55_000, ceiling: 69_000 },
  {
    name: 'navdeck/radar-compass with Lit',
    entry: ['navdeck/radar-compass', 'RadarCompass'],
    target: 25_000,
    ceiling: 34_000,
  },
  { name: 'Simulation', entry: ['navdeck/core', 'Simulation'], target: 10_000, ceiling: 15_500 },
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

for (const { name, entry, target, ceiling } of BUNDLES) {
  const { length } = gzipSync(entry ? await bundle(entry) : readFileSync(name), { level: 9 });
  const verdict =
    length > target ? `misses its target of ${kB(target)}` : `within its target of ${kB(target)}`;
  console.log(`${name}: ${kB(length)}, ${verdict}`);
  if (length > Math.max(target, ceiling)) {
    console.error(`${name} has grown past ${kB(ceiling)}.`);
    process.exitCode = 1;
  }
}
