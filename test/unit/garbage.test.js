import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { build } from 'vite';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { GARBAGE_WORLDS } from '../bench/step-garbage.js';

// @module-tag sweep

const [FEW, MANY] = [1000, 4000];
const outDir = mkdtempSync(join(tmpdir(), 'navdeck-garbage-'));

// Garbage depends on what the engine inlines, so the core runs as plain modules in its own process.
beforeAll(() =>
  build({
    configFile: false,
    logLevel: 'silent',
    build: {
      outDir,
      target: 'es2022',
      minify: false,
      lib: {
        entry: fileURLToPath(new URL('../../src/core.ts', import.meta.url)),
        formats: ['es'],
        fileName: () => 'core.mjs',
      },
    },
  }),
);
afterAll(() => rmSync(outDir, { recursive: true }));

it.each(GARBAGE_WORLDS)('a step makes no garbage per asteroid: $edges, walls $walls', (world) => {
  const script = `
    import { Simulation } from ${JSON.stringify(pathToFileURL(join(outDir, 'core.mjs')))};
    import { stepGarbage } from ${JSON.stringify(new URL('../bench/step-garbage.js', import.meta.url))};
    const garbage = (count, steps) => stepGarbage(Simulation, count, ${JSON.stringify(world)}, steps);
    garbage(${FEW}, 500);
    console.log(JSON.stringify([garbage(${FEW}, 50), garbage(${MANY}, 50)]));`;
  // With no background threads, code is compiled at the same moment on every run.
  const command = ['--single-threaded', '--input-type=module', '--eval', script];
  const [few, many] = JSON.parse(execFileSync(process.execPath, command, { encoding: 'utf8' }));
  // The smallest thing that could be made for each is a boxed number, of at least 12 bytes.
  expect((many - few) / (MANY - FEW)).toBeLessThan(2);
});
