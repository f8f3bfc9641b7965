// How the cost of tags grows with their number, in Chromium. Usage: npm run bench:pages -- [part of a name]
import { launchChromium } from '../../scripts/browsers/chromium.js';
import { figure, table } from './report.js';
import { median } from './timing.js';

const WORLD = (i) => `<nav-sim id="w${i}"><radar-compass></radar-compass><nav-map>
  <nav-obstacle circle="99,99 9"></nav-obstacle><nav-obstacle line="9,9 9,99"></nav-obstacle>
  <nav-waypoint x="9"></nav-waypoint></nav-map><asteroid-field></asteroid-field></nav-sim>
  <collision-readout for="w${i}"></collision-readout>`;
const repeat = (count, make) => Array.from({ length: count }, (_, i) => make(i)).join('');
const waypoints = (count) =>
  repeat(count, (i) => `<nav-waypoint x="${i / 5}" y="9"></nav-waypoint>`);

/** In a band, so that each has as many neighbours however many there are. */
const placeOf = (i) => [13 * Math.floor(i / 5), 13 * (i % 5)];
const TAGS = {
  craft: (i) => `<nav-craft x="${placeOf(i)[0]}" y="${placeOf(i)[1]}" radius="3"></nav-craft>`,
  mark: (i) => `<nav-mark circle="${placeOf(i)} 3"></nav-mark>`,
  zone: (i) => `<nav-zone circle="${placeOf(i)} 3"></nav-zone>`,
};

// Each of these runs in the page, and gives ms.

async function insertAndRemove(markup, removes) {
  const frame = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  const box = document.querySelector('#box');
  await frame();
  let start = performance.now();
  box.innerHTML = markup;
  await frame();
  if (removes) {
    start = performance.now();
    for (const tag of [...box.children]) tag.remove();
    await frame();
  }
  return performance.now() - start;
}

async function copyInEditor(count) {
  const frame = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  const map = document.querySelector('nav-map');
  while (!map.shadowRoot.querySelector('.toolbar')) await frame();
  const press = (key, more) =>
    map.shadowRoot
      .querySelector('canvas')
      .dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true, composed: true, ...more }));
  // The craft comes first.
  press('n');
  press('n');
  const start = performance.now();
  for (let i = 0; i < count; i++) {
    press('d', { ctrlKey: true });
    await Promise.resolve();
  }
  await frame();
  if (map.children.length !== count + 1) throw new Error('the editor has made no copies');
  return performance.now() - start;
}

function passWaypoints(count) {
  const { sim } = document.querySelector('nav-map');
  sim.configure({ x: 0, y: 0 });
  const route = Array.from({ length: count }, (_, i) => ({ x: 1 + i / 30, y: 0, radius: 0.01 }));
  window.navdeck.setWaypoints(sim, route);
  const start = performance.now();
  sim.moveBy(800, 0);
  return performance.now() - start;
}

/** A step and a painting among 5,000 walls, one of which may move. */
async function frameAmongWalls(moves, asteroids) {
  const map = document.querySelector('nav-map');
  const { sim } = map;
  sim.configure({ width: 6000, height: 3400 });
  const at = (i) => [(i * 613) % 6000, (i * 379) % 3400];
  for (let i = 0; i < 5000; i++)
    sim.addObstacles([{ kind: 'polyline', points: [...at(i), ...at(i).map((n) => n + 20)] }]);
  if (asteroids) sim.addAsteroids({ count: asteroids, max: asteroids, collisions: 'bounce' });
  const rock = sim.addObstacles([]);
  await new Promise((done) => setTimeout(done, 200));
  const context = map.shadowRoot.querySelector('canvas').getContext('2d');
  let start;
  for (let i = -300; i < 300; i++) {
    if (i === 0) start = performance.now();
    if (moves) rock.replace([{ kind: 'circle', id: 1, x: 900 + i, y: 500, radius: 40 }]);
    sim.step();
    if (asteroids) continue;
    map.surface.paint(0);
    context.getImageData(0, 0, 1, 1);
  }
  return (performance.now() - start) / 300;
}

const MAP = '<nav-sim><nav-map style="width:960px"></nav-map><div id="box"></div></nav-sim>';
const OPEN_MAP = MAP.replace('<nav-sim>', '<nav-sim edges="open">');
/** Each has a page, and what to run in it for the smaller and the larger case. */
const CASES = {
  '30, then 300 worlds of eight tags': [
    '<div id="box"></div>',
    [30, 300].map((n) => [insertAndRemove, repeat(n, WORLD)]),
  ],
  '300, then 3,000 waypoint tags added': [
    MAP,
    [300, 3000].map((n) => [insertAndRemove, waypoints(n)]),
  ],
  'The same removed': [MAP, [300, 3000].map((n) => [insertAndRemove, waypoints(n), true])],
  ...Object.fromEntries(
    Object.entries(TAGS).flatMap(([kind, tag]) =>
      [false, true].map((removes) => [
        `300, then 3,000 ${kind} tags ${removes ? 'removed' : 'added'}`,
        [OPEN_MAP, [300, 3000].map((n) => [insertAndRemove, repeat(n, tag), removes])],
      ]),
    ),
  ),
  '30, then 300 copies in the editor': [
    '<nav-map edit style="width:960px"><nav-obstacle circle="400,225 60"></nav-obstacle></nav-map>',
    [30, 300].map((n) => [copyInEditor, n]),
  ],
  '2,000, then 20,000 waypoints in one move': [MAP, [2000, 20_000].map((n) => [passWaypoints, n])],
  'A map of 5,000 walls: none moves, then one': [
    MAP,
    [false, true].map((moves) => [frameAmongWalls, moves]),
  ],
  'A step of 500 asteroids among them': [
    MAP,
    [false, true].map((moves) => [frameAmongWalls, moves, 500]),
  ],
};

const browser = await launchChromium();
async function measure(markup, call) {
  const times = [];
  for (let i = 0; i < 3; i++) {
    const page = await browser.newPage();
    await page.setContent(`<!doctype html>${markup}`);
    await page.addScriptTag({ path: 'dist/navdeck.js' });
    times.push(await page.evaluate(...call));
    await page.close();
  }
  return median(times);
}

const rows = [];
for (const [name, [markup, calls]] of Object.entries(CASES)) {
  if (!name.includes(process.argv[2] ?? '')) continue;
  const [first, second] = [await measure(markup, calls[0]), await measure(markup, calls[1])];
  rows.push({
    Work: name,
    'First (ms)': figure(first),
    'Second (ms)': figure(second),
    Ratio: `${figure(second / first)}×`,
  });
}
table(await browser.version(), rows);
await browser.close();
