import { createRequire } from 'node:module';
import { expect, it } from 'vitest';
import { DEMOS, tagsReady } from './demo-support.js';
import { demoUrl, painted, startDemoServer, useBrowser } from './support.js';

const open = useBrowser();

async function demo(name, prepare, server) {
  const page = await open(server ? new URL(`demo/${name}`, server.url) : demoUrl(name), prepare);
  await tagsReady(page);
  return page;
}

it.each(DEMOS)('%s paints, fits a phone and passes axe', async (name) => {
  const page = await demo(name, (page) =>
    page.setViewport({ width: 360, height: 740, hasTouch: true, isMobile: true }),
  );
  await painted(page, 'nav-map, asteroid-field');
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  await page.addScriptTag({
    path: createRequire(import.meta.url).resolve('axe-core/axe.min.js'),
  });
  const { violations } = await page.evaluate(() =>
    window.axe.run({ rules: { 'target-size': { enabled: true } } }),
  );
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
});

it('the robot shows its scan, and goes to a click', async () => {
  const own = await startDemoServer();
  try {
    const page = await demo('robot.html', undefined, own);
    const when = (test) => page.waitForFunction(`(${test})(document.querySelector('nav-sim').sim)`);
    await when(
      (sim) =>
        sim.settings.width === 1000 &&
        sim.contacts.some(({ obstacle }) => obstacle.kind === 'scan'),
    );
    const box = await (await page.$('nav-map >>> canvas')).boundingBox();
    const scale = Math.min(box.width / 1000, box.height / 640);
    await page.mouse.click(
      box.x + box.width / 2 - 200 * scale,
      box.y + box.height / 2 + 130 * scale,
    );
    await when(({ craft }) => Math.hypot(craft.x - 300, craft.y - 450) < 5 && !craft.speed);
  } finally {
    await own.stop();
  }
});

it('the robot page outlasts a restart of its server', async () => {
  let own = await startDemoServer();
  try {
    const page = await demo('robot.html', undefined, own);
    const when = (test) => page.waitForFunction(`(${test})(document.querySelector('nav-sim').sim)`);
    await when((sim) => sim.craft.speed > 20 && sim.settings.width === 1000);
    await own.stop();
    await when((sim) => sim.stale);
    own = await startDemoServer(own.url.port);
    await when((sim) => !sim.stale && sim.craft.speed > 20);
    // The browser itself logs each attempt that found no server.
    page.errors = page.errors.filter((error) => !error.startsWith('WebSocket connection'));
  } finally {
    await own.stop();
  }
});
