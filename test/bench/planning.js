// How long frames take in Chromium while a pilot plans.
// Usage: npm run bench:planning [-- --coast <file>]
import { parseArgs } from 'node:util';
import { launchChromium } from '../../scripts/browsers/chromium.js';
import { chartIn, islands, maze, rooms } from './route-scenes.js';
import { freePointsIn } from './trips.js';

const { values: options } = parseArgs({ options: { coast: { type: 'string' } } });
const SIZES = [10_000, 100_000];
const TRIPS = 8;

/** Runs in the page. Gives for each trip the ms between the frames until its plan is ready. */
async function plan({ shapes, bounds: { x, y, width, height }, radius }, trips) {
  document.body.innerHTML = `<nav-sim left="${x}" top="${y}" width="${width}" height="${height}"
    edges="clamp" radius="${radius}"><nav-map style="width:600px"></nav-map></nav-sim>`;
  const { setPilot } = await window.navdeck.load('routes');
  const { sim } = document.querySelector('nav-map');
  const nextFrame = () => new Promise(requestAnimationFrame).then(() => performance.now());
  sim.addObstacles(shapes);
  const gaps = [];
  for (const [from, to] of trips) {
    setPilot(sim, { mode: 'none' });
    sim.setPose(from);
    for (let i = 0; i < 30; i++) await nextFrame();
    const times = [performance.now()];
    setPilot(sim, { mode: 'goto', to });
    do times.push(await nextFrame());
    while (!sim.view.craft.guidance?.isPlanned);
    gaps.push(times.slice(1).map((time, i) => time - times[i]));
  }
  return gaps;
}

async function measure(browser, scene) {
  const freePoint = freePointsIn(scene);
  // Some of these have no way between them, which takes longest to find out.
  const trips = Array.from({ length: TRIPS }, () => [freePoint(), freePoint()]);
  const page = await browser.newPage();
  await page.setContent('<!doctype html>');
  await page.addScriptTag({ path: 'dist/navdeck.js' });
  const gaps = await page.evaluate(plan, scene, trips);
  await page.close();
  const waits = gaps.map((trip) => trip.reduce((sum, gap) => sum + gap));
  return {
    'longest wait ms': Math.round(Math.max(...waits)),
    frames: gaps.flat().length,
    'over 50 ms': gaps.flat().filter((gap) => gap > 50).length,
    'longest frame ms': Math.round(Math.max(...gaps.flat())),
  };
}

const browser = await launchChromium();
const rows = {};
if (options.coast) rows[options.coast] = await measure(browser, await chartIn(options.coast));
else
  for (const [name, scene] of Object.entries({ rooms, maze, islands }))
    for (const size of SIZES) rows[`${name}, ${size}`] = await measure(browser, scene(size));
console.table(rows);
await browser.close();
