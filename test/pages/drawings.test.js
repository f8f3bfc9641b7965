// Chromium's own rendering judges the SVG reader.
import { resolve } from 'node:path';
import fc from 'fast-check';
import { beforeEach, expect, it } from 'vitest';
import { drawings } from './drawings/generated.js';
import { KNOWN, KNOWN_ROOTS } from './drawings/known.js';
import { useBrowser } from './support.js';

const open = useBrowser();
let page;

beforeEach(async () => {
  page = await open('about:blank');
  await page.addScriptTag({ path: resolve('dist/navdeck.js') });
});

/** In the page: the places where a solid and the picture disagree, away from any edge. */
async function compare(svg) {
  const [SIZE, ZOOM, MARGIN] = [400, 4, 2];
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  await image.decode();
  const context = new OffscreenCanvas(SIZE, SIZE).getContext('2d');
  context.drawImage(image, 0, 0);
  const { data } = context.getImageData(0, 0, SIZE, SIZE);

  const { shapes } = await window.navdeck.readLevel(svg);
  const sim = new window.navdeck.Simulation({ edges: 'open' });
  sim.addObstacles(shapes);
  const wrong = [];
  let solids = 0;
  for (let row = 3; row < SIZE - MARGIN; row += 5) {
    for (let column = 3; column < SIZE - MARGIN; column += 5) {
      const around = new Set();
      for (let y = row - MARGIN; y <= row + MARGIN; y++) {
        for (let x = column - MARGIN; x <= column + MARGIN; x++) {
          around.add(data[4 * (y * SIZE + x) + 3]);
        }
      }
      const [alpha] = around;
      if (around.size > 1 || alpha % 255) continue;
      const [x, y] = [(column + 0.47) / ZOOM, (row + 0.53) / ZOOM];
      const isSolid = Boolean(sim.solidAt(x, y));
      if (isSolid) solids++;
      if (isSolid !== alpha > 0) wrong.push(`${x},${y} is ${isSolid ? 'solid' : 'open'}`);
    }
  }
  return { wrong: wrong.slice(0, 3), solids };
}

async function judge(cases) {
  const faults = [];
  let solids = 0;
  for (const { root = '', body } of cases) {
    const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="400" height="400" viewBox="0 0 100 100" ${root}>${body}</svg>`;
    const result = await page.evaluate(compare, svg);
    if (result.wrong.length) faults.push({ svg, wrong: result.wrong });
    solids += result.solids;
  }
  expect(faults).toEqual([]);
  expect(solids / cases.length).toBeGreaterThan(100);
}

it('gives the solids that Chromium paints, for drawings that are easily misread', () =>
  judge([...KNOWN, ...KNOWN_ROOTS]));

it('gives the solids that Chromium paints, for random drawings', () =>
  judge(fc.sample(drawings, { seed: Number(process.env.SEED ?? 1), numRuns: 200 })));
