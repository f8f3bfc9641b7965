import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { beforeAll, describe, expect, inject, test } from 'vitest';
import { isPainted } from '../../scripts/browsers/is-painted.js';
import { install } from './support/install.js';
import { useChromium } from './support/page.js';
import { run } from './support/run.js';
import { INSTRUMENTS } from './support/tags.js';

const { root, repository, bare } = inject('folders');
const open = useChromium();

describe.each([
  ['the tarball', () => bare],
  ['a git URL', () => install(`git+${pathToFileURL(repository)}`, join(root, 'from-git'))],
])('installed from %s', (_, prepare) => {
  let folder;
  beforeAll(async () => {
    folder = await prepare();
  });

  const shipped = (path) => join(folder, 'node_modules/navdeck', path);
  const readJson = (path) => JSON.parse(readFileSync(shipped(path), 'utf8'));

  /** Gives all that a module prints, warnings too. */
  function runInNode(code) {
    writeFileSync(join(folder, 'main.js'), code);
    return run('node main.js 2>&1', folder);
  }

  test('every entry imports in Node, on its own and silently', async () => {
    const entries = Object.keys(readJson('package.json').exports).filter(
      (entry) => !/\.(json|css)$/.test(entry),
    );
    expect(entries).toContain('./dist/navdeck.js');
    for (const entry of entries) {
      const code = `import 'navdeck${entry.slice(1)}'; console.log('imported');`;
      expect(await runInNode(code), entry).toBe('imported');
    }
  });

  test('navdeck/core stops the craft at a wall read from path data', async () => {
    const x = await runInNode(`
      import { parseShapes, Simulation } from 'navdeck/core';
      const sim = new Simulation({ x: 10, y: 50 });
      sim.addObstacles(parseShapes('path M100 0V100').shapes);
      sim.moveBy(500, 0);
      console.log(sim.craft.x);`);
    expect(Number(x)).toBeCloseTo(95);
  });

  test('navdeck/routes finds the way round a wall, and pilots a craft of navdeck/core along it', async () => {
    const printed = await runInNode(`
      import { parseShapes, Simulation } from 'navdeck/core';
      import { findRoute, setPilot } from 'navdeck/routes';
      const [from, to] = [{ x: 60, y: 100 }, { x: 140, y: 100 }];
      const sim = new Simulation(from);
      sim.addObstacles(parseShapes('line 100,70 100,130').shapes);
      const { length } = findRoute(sim, from, to, { radius: 0.001 });
      const arrivals = [];
      sim.on('arrive', ({ x, y }) => arrivals.push({ x, y }));
      setPilot(sim, { mode: 'goto', to });
      for (let step = 0; step < 1200; step++) sim.step();
      console.log(JSON.stringify({ length, arrivals }));`);
    expect(JSON.parse(printed)).toEqual({
      length: expect.closeTo(2 * Math.hypot(40, 30), 1),
      arrivals: [{ x: expect.closeTo(140, 0), y: expect.closeTo(100, 0) }],
    });
  });

  test('dist/navdeck.js paints every instrument in a page opened from disk', async () => {
    const file = join(folder, 'page.html');
    writeFileSync(
      file,
      `<!doctype html><script src="node_modules/navdeck/dist/navdeck.js"></script>
      <body style="display: grid; grid-template-columns: 1fr 1fr">
      ${INSTRUMENTS.map((tag) => `<${tag} style="width: 240px"></${tag}>`).join('')}
      <nav-controls></nav-controls>`,
    );
    const page = await open(pathToFileURL(file).href);
    for (const tag of INSTRUMENTS) await expect.poll(() => page.$eval(tag, isPainted)).toBe(true);
    const clock = await page.waitForSelector('nav-controls >>> [part=time]', { visible: true });
    expect(await clock.evaluate(({ textContent }) => textContent)).toMatch(/\d/);
  });

  test('the licences and every module that the manifest names are there', () => {
    const { modules } = readJson(readJson('package.json').customElements);
    const paths = ['LICENSE', 'THIRD-PARTY-NOTICES', ...modules.map(({ path }) => path)];
    expect(paths.filter((path) => !existsSync(shipped(path)))).toEqual([]);
  });
});
