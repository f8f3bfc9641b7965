// Script and paint time per frame in Chromium.
// Usage: npm run bench:frames [-- --chart <GeoJSON file>] [--scene <part of a name>]
import { readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { launchChromium } from '../../scripts/browsers/chromium.js';
import { chart } from './scenes.js';
import { COCKPIT, secondAtSea, standInForSocket } from './sea.js';

const { values: options } = parseArgs({
  options: { chart: { type: 'string' }, scene: { type: 'string', default: '' } },
});
const CHART = (options.chart ? readFileSync(options.chart) : chart(20_000)).toString('base64');
const SECONDS = 4;
const MAP = (camera) =>
  `<nav-sim width="12650" height="12650" walls="ghost"><nav-map camera="${camera}" style="width:960px"></nav-map></nav-sim>`;
const BOXES = Array.from(
  { length: 1000 },
  (_, i) => `${20 * (i % 40)},${18 * Math.floor(i / 40)} 12,9`,
);
const SCENES = {
  'four instruments': {
    markup: `<radar-compass></radar-compass><nav-map obstacles="line 100,80 300,120; rect 500,100 80,80; polygon 200,300 260,380 140,380"></nav-map>
      <asteroid-field></asteroid-field><collision-readout></collision-readout>`,
  },
  '100,000 segments, fit': { markup: MAP('fit'), segments: 100_000 },
  '100,000 segments, follow': { markup: MAP('follow'), segments: 100_000 },
  '2,000 asteroids': {
    markup:
      '<nav-sim width="7200" height="4050"><asteroid-field count="0" max="2000" collisions="bounce" style="width:960px"></asteroid-field></nav-sim>',
    asteroids: 2000,
  },
  '200 labelled craft, with a compass': {
    markup: `<nav-sim width="1920" height="1080" walls="bounce" max-speed="60" radar-range="200">
      <nav-map style="width:760px;float:left"></nav-map><radar-compass style="width:300px"></radar-compass></nav-sim>`,
    craft: 200,
  },
  'a chart in phosphor, with outlines and sweep': {
    markup: `<nav-sim theme="phosphor" radar-range="12000" radius="50" max-speed="1500" acceleration="1500">
      <radar-compass outlines sweep contacts="all" style="width:480px"></radar-compass><nav-map camera="follow" trail>
      <nav-obstacle src="data:application/geo+json;base64,${CHART}"></nav-obstacle></nav-map><collision-readout></collision-readout></nav-sim>`,
    isCharted: true,
  },
  'a cockpit with 500 ships': { markup: COCKPIT, ships: 500 },
  'a scan of 2,000 ranges, ten times a second': {
    markup: `<nav-sim radar-range="200"><nav-feed src="ws://robot.test/"></nav-feed><nav-map style="width:760px;float:left"></nav-map>
      <radar-compass up="heading" style="width:300px"></radar-compass><collision-readout></collision-readout></nav-sim>`,
    ranges: 2000,
  },
  'the editor drags one of 1,000 tags': {
    markup: `<nav-map edit style="width:800px">${BOXES.map((box) => `<nav-obstacle rect="${box}"></nav-obstacle>`).join('')}</nav-map>`,
    drags: true,
  },
  'the editor drags one of 1,000 shapes in one attribute': {
    markup: `<nav-map edit style="width:800px" obstacles="${BOXES.map((box) => `rect ${box}`).join('; ')}"></nav-map>`,
    drags: true,
  },
};

/** Runs in the page. */
async function populate({ segments = 0, asteroids = 0, craft = 0, isCharted }) {
  const tag = document.querySelector('asteroid-field') ?? document.querySelector('nav-map');
  if (isCharted) {
    while (!tag.sim.view.walls.length) await new Promise(requestAnimationFrame);
    // Close inshore, where the radar has most to paint.
    const { x, y } = tag.sim.nearest(tag.sim.craft.x, tag.sim.craft.y);
    tag.sim.setPose({ x, y });
  }
  const { width, height } = tag.sim.settings;
  let seed = 1;
  const random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
  const scatter = (count, make) =>
    Array.from({ length: count }, () => {
      const angle = random() * 2 * Math.PI;
      return make(
        random() * width,
        random() * height,
        Math.cos(angle),
        Math.sin(angle),
        5 + 35 * random(),
      );
    });
  tag.sim.addObstacles(
    scatter(segments, (x, y, ux, uy, length) => ({
      kind: 'polyline',
      points: [x, y, x + ux * length, y + uy * length],
    })),
  );
  scatter(asteroids, (x, y, ux, uy) =>
    tag.field.spawn({ x, y, vx: ux * 60, vy: uy * 60, size: 1 }),
  );
  scatter(craft, (x, y) => {
    const label = `Vessel ${tag.sim.fleet.length}`;
    tag.sim.addCraft({ label, x, y, heading: 360 * random() }).setControls({ thrust: 1 });
  });
  tag.sim.setControls({ thrust: 1, turn: 0.1 });
}

/** Runs in the page. Gives the ms between frames. */
async function watchFrames(seconds) {
  const times = [];
  do times.push(await new Promise(requestAnimationFrame));
  while (times.at(-1) - times[0] < seconds * 1000);
  return times.slice(1).map((time, i) => time - times[i]);
}

/** Keeps dragging a shape round in a circle, until the signal. */
async function dragAbout(page, signal) {
  await page.waitForSelector('nav-map >>> .toolbar', { visible: true });
  await page.focus('nav-map');
  await page.keyboard.press('s');
  const { x, y } = await page.$eval('nav-map', (map) => map.toClient(306, 184));
  await page.mouse.move(x, y);
  await page.mouse.down();
  for (let angle = 0; !signal.aborted; angle += 0.05)
    await page.mouse.move(x + 150 * Math.sin(angle), y + 150 * Math.cos(angle));
}

/** Runs in the page. The first ten seconds come at once, so that every ship is known. */
async function feed(seconds) {
  while (!window.bring) await new Promise(requestAnimationFrame);
  window.bring(seconds.splice(0, 10).join(''));
  setInterval(() => window.bring(seconds.shift()), 1000);
}

/** Runs in the page. */
async function feedScans(count) {
  while (!window.bring) await new Promise(requestAnimationFrame);
  let turn = 0;
  setInterval(() => {
    const ranges = Array.from({ length: count }, (_, i) => 120 + 60 * Math.sin((i + turn) / 90));
    window.bring(JSON.stringify({ x: 300 + turn, y: 225, heading: turn++, ranges }));
  }, 100);
}

function prepare(page, scene) {
  if (scene.ranges) return page.evaluate(feedScans, scene.ranges);
  if (!scene.ships) return page.evaluate(populate, scene);
  const seconds = Array.from({ length: 60 }, (_, second) => secondAtSea(second, scene.ships));
  return page.evaluate(feed, seconds);
}

const browser = await launchChromium();
const rows = {};
for (const [name, scene] of Object.entries(SCENES)) {
  if (!name.includes(options.scene)) continue;
  const page = await browser.newPage();
  await page.setViewport({ width: 1100, height: 700 });
  await page.setContent('<!doctype html>');
  await page.evaluate(standInForSocket);
  await page.addScriptTag({ path: 'dist/navdeck.js' });
  await page.evaluate((markup) => void (document.body.innerHTML = markup), scene.markup);
  const done = new AbortController();
  const driving = scene.drags ? dragAbout(page, done.signal) : await prepare(page, scene);
  const [firstFrame] = (await page.evaluate(watchFrames, 2)).sort((a, b) => b - a);
  const before = await page.metrics();
  const gaps = await page.evaluate(watchFrames, SECONDS);
  const after = await page.metrics();
  const perFrame = (metric) => ((after[metric] - before[metric]) * 1000) / gaps.length;
  const round = (value) => Number(value.toFixed(2));
  rows[name] = {
    'script ms': round(perFrame('ScriptDuration')),
    // Without a GPU, canvases are rasterised on the main thread, so this holds their painting.
    'layout and paint ms': round(perFrame('TaskDuration') - perFrame('ScriptDuration')),
    'frames a second': Math.round((gaps.length * 1000) / gaps.reduce((sum, gap) => sum + gap)),
    'longest frame ms': Math.round(Math.max(...gaps)),
    'longest at the start ms': Math.round(firstFrame),
  };
  done.abort();
  await driving;
  await page.close();
}
console.log(await browser.version());
console.table(rows);
await browser.close();
