// Usage: npm run bench -- [section] [--coast <file.geojson>] [--map <file.json>]
import { spawnSync } from 'node:child_process';
import { cpus } from 'node:os';
import { parseArgs } from 'node:util';

const SECTIONS = [
  'nearest',
  'field',
  'crowd',
  'scan',
  'cast',
  'routes',
  'route-change',
  'route-growth',
  'growth',
  'many',
  'change',
  'garbage',
  'load',
  'log',
];

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { coast: { type: 'string' }, map: { type: 'string' }, child: { type: 'boolean' } },
});
const [chosen] = positionals;

if (chosen && !SECTIONS.includes(chosen)) {
  console.error(`The section must be one of ${SECTIONS.join(', ')}, got "${chosen}"`);
  process.exit(2);
}

if (values.child) {
  const { default: run } = await import(`./${chosen}.js`);
  await run(values);
} else {
  console.log(`Node ${process.version}, ${cpus()[0]?.model}`);
  // A process for each section, so that none inherits another's heap or compiled code.
  for (const section of chosen ? [chosen] : SECTIONS) {
    const files = ['coast', 'map'].flatMap((name) =>
      values[name] ? [`--${name}`, values[name]] : [],
    );
    const command = ['--expose-gc', process.argv[1], section, '--child', ...files];
    if (spawnSync(process.execPath, command, { stdio: 'inherit' }).status !== 0) process.exit(1);
  }
}
