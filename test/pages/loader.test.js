/* global navdeck */
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { afterEach, expect, it } from 'vitest';
import { TAG_NAMES } from '../../src/features/catalogue.ts';
import { CLIPPED, cutsCorner } from './drawings/clipped.js';
import { painted, useBrowser } from './support.js';

const open = useBrowser([
  'Failed to load resource',
  '<nav-zone> nav-zone:',
  '<nav-map> edit:',
  '<nav-map> explian:',
]);
const [, POLICY] = /^Content-Security-Policy: (.*)$/m.exec(readFileSync('docs/pages.md', 'utf8'));
const LOADER = '<script type="module" src="auto/loader.js"></script>';

const servers = [];
afterEach(() => servers.splice(0).forEach((server) => server.close()));

/** Serves a page under the documented policy. `gate` may hold a file back, or give false to fail it. */
async function openPage(markup, { script = LOADER, gate = () => true } = {}) {
  const requests = [];
  const server = createServer(async ({ url }, response) => {
    const send = (type, body) =>
      response
        .writeHead(200, { 'content-security-policy': POLICY, 'content-type': type })
        .end(body);
    if (url === '/') return send('text/html', `<!doctype html>${script}${markup}`);
    if (url === '/plan.svg') return send('image/svg+xml', readFileSync('demo/floor-plan.svg'));
    if (url === '/clipped.svg') return send('image/svg+xml', CLIPPED);
    if (!url.endsWith('.js')) return response.writeHead(204).end();
    requests.push(url);
    if (await gate(url)) send('text/javascript', readFileSync(`dist${url}`));
    else response.writeHead(503).end();
  });
  servers.push(server);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const page = await open(`http://127.0.0.1:${server.address().port}/`, (page) =>
    page.evaluateOnNewDocument(() => {
      window.errors = [];
      addEventListener('nav-error', ({ detail }) => window.errors.push(detail.message));
    }),
  );
  return Object.assign(page, { requests });
}

const definedIn = (page) =>
  page.evaluate((names) => names.filter((name) => customElements.get(name)), TAG_NAMES);

it('knows every tag', () => {
  const { modules } = JSON.parse(readFileSync('custom-elements.json', 'utf8'));
  const names = modules.flatMap(({ declarations }) => declarations.flatMap((d) => d.tagName ?? []));
  expect(TAG_NAMES.toSorted()).toEqual(names.toSorted());
});

it('defines the tags that a page has, and asks for all their files at once, and once', async () => {
  const asked = [];
  let release;
  const released = new Promise((resolve) => (release = resolve));
  const gate = (url) => url.endsWith('loader.js') || (asked.push(url), released);
  const opening = openPage('<radar-compass></radar-compass>', { gate });
  await expect.poll(() => asked.join(), { timeout: 10_000 }).toMatch(/kernel/);
  await expect.poll(() => asked.join(), { timeout: 10_000 }).toMatch(/radar-compass/);
  release(true);
  const page = await opening;
  await painted(page, 'radar-compass');
  expect(await definedIn(page)).toEqual(['radar-compass']);
  expect(asked).toEqual([...new Set(asked)]);
  expect(asked.join()).not.toMatch(/nav-map/);
});

it('loads files, the editor and routes under the policy', async () => {
  const page =
    await openPage(`<nav-map id="plan"><nav-obstacle src="plan.svg"></nav-obstacle></nav-map>
    <nav-sim><nav-map edit></nav-map></nav-sim>`);
  await page.waitForFunction(() => document.querySelector('#plan').sim?.settings.width === 1000);
  await page.waitForSelector('[edit] >>> .toolbar', { visible: true });
  for (const tool of ['wall', 'craft', 'waypoint', 'picture'])
    await page.waitForSelector(`[edit] >>> [part~=edit-${tool}]`, { visible: true });
  expect(page.requests.join()).toMatch(/files-/);
  expect(await page.evaluate(async () => typeof (await navdeck.load('routes')).findRoute)).toBe(
    'function',
  );
});

it('leaves the readers of files out of a page that has no src', async () => {
  const page = await openPage('<nav-map><nav-obstacle point="9,9"></nav-obstacle></nav-map>');
  await painted(page, 'nav-map');
  expect(await page.$eval('nav-map', ({ sim }) => sim.nearest(9, 0).distance)).toBe(9);
  expect(page.requests.join()).not.toMatch(/files-/);
});

it('sees tags that come later, and those of a shadow root on request', async () => {
  const page = await openPage('<div></div>');
  expect(await definedIn(page)).toEqual([]);
  const distance = await page.evaluate(async () => {
    const sim = document.body.appendChild(document.createElement('nav-sim'));
    sim.appendChild(document.createElement('nav-obstacle')).setAttribute('point', '3,4');
    return (await navdeck.ready(sim)).sim.nearest(0, 0).distance;
  });
  expect(distance).toBe(5);
  await page.$eval('div', (host) => {
    navdeck.observe(host.attachShadow({ mode: 'open' }));
    host.shadowRoot.append(document.createElement('radar-compass'));
  });
  await painted(page, 'div >>> radar-compass');
  await expect(page.evaluate(() => navdeck.ready(null))).rejects.toThrow(/one of navdeck's tags/);
});

it('keeps a new world at its start until all of its tags have come', async () => {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  const page = await openPage('<nav-sim><asteroid-field></asteroid-field></nav-sim>', {
    gate: (url) => !url.includes('nav-zone') || released,
  });
  await painted(page, 'asteroid-field');
  const timeAfterFrames = await page.evaluate(async () => {
    const world = Object.assign(document.createElement('nav-sim'), { id: 'late' });
    world.append(...['asteroid-field', 'nav-zone'].map((name) => document.createElement(name)));
    world.lastChild.setAttribute('rect', '0,0 9,9');
    document.body.append(world);
    for (let i = 0; i < 10; i++) await new Promise(requestAnimationFrame);
    return world.sim.time;
  });
  expect(timeAfterFrames).toBe(0);
  release(true);
  await page.waitForFunction(() => document.querySelector('#late').sim.time > 0);
});

it('names a chunk that fails, shows the rest, and tries again', async () => {
  let isDown = true;
  const page = await openPage('<nav-map><nav-zone rect="0,0 9,9"></nav-zone></nav-map>', {
    gate: (url) => !(isDown && url.includes('nav-zone')),
  });
  await painted(page, 'nav-map');
  expect(await page.evaluate(() => window.errors)).toEqual([
    expect.stringMatching(
      /^<nav-zone>.* could not be loaded.*auto\/nav-zone-.*\.js did not arrive/,
    ),
  ]);
  isDown = false;
  await page.waitForFunction(() => document.querySelector('nav-map').sim.view.zones.length === 1);
});

it('names a feature that fails, works without it meanwhile, and tries again', async () => {
  let isDown = true;
  const page = await openPage('<nav-map edit></nav-map>', {
    gate: (url) => !(isDown && url.includes('editor')),
  });
  await page.waitForFunction(() => /<nav-map> edit:.*editor-.*did not arrive/.test(window.errors));
  await painted(page, 'nav-map');
  await page.focus('nav-map');
  await page.keyboard.down('ArrowUp');
  await page.waitForFunction(() => document.querySelector('nav-map').sim.craft.y < 220);
  await page.keyboard.up('ArrowUp');
  isDown = false;
  await page.waitForSelector('nav-map >>> .toolbar', { visible: true });
  expect(await page.evaluate(() => window.errors.length)).toBe(1);
});

it('fetches a feature when an attribute, a property or the world comes to ask for it', async () => {
  const page = await openPage(`<nav-sim obstacles="line 0,0 90,90">
    <nav-map></nav-map><collision-readout></collision-readout></nav-sim>`);
  await painted(page, 'nav-map');
  expect(page.requests.join()).not.toMatch(/lesson|dive|traffic|\/on-readout|watch|touch|advice/);
  await page.$eval('nav-map', (map) => map.setAttribute('explain', ''));
  await page.waitForSelector('nav-map >>> [part=working]', { visible: true });
  await page.$eval('collision-readout', (readout) => void (readout.fields = 'speed cpa'));
  await page.waitForSelector('collision-readout >>> [part~=cpa]', { visible: true });
  const scene = await page.$eval('nav-map', async (map) => {
    map.blind = true;
    return (await navdeck.ready(map)).dive.status.scene;
  });
  expect(scene).toBe('title');
  await page.$eval('nav-map', ({ sim }) => void sim.addCraft({ x: 20, y: 300 }));
  await expect.poll(() => page.requests.join()).toMatch(/traffic-/);
  expect(await page.evaluate(() => window.errors)).toEqual([]);
});

it('holds simulated time while a feature is on its way', async () => {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  const page = await openPage('<asteroid-field></asteroid-field>', {
    gate: (url) => !url.includes('hit-circles') || released,
  });
  await page.waitForFunction(() => document.querySelector('asteroid-field').sim?.time > 0);
  const [before, after] = await page.$eval('asteroid-field', async (field) => {
    field.hitCircles = true;
    const { time } = field.sim;
    for (let i = 0; i < 10; i++) await new Promise(requestAnimationFrame);
    return [time, field.sim.time];
  });
  expect(after).toBe(before);
  release(true);
  await page.waitForFunction(
    (time) => document.querySelector('asteroid-field').sim.time > time,
    {},
    after,
  );
});

it('tells a script that has not awaited its tag to do so', async () => {
  const page = await openPage('<radar-compass></radar-compass>');
  await painted(page, 'radar-compass');
  await expect(page.$eval('radar-compass', ({ sim }) => sim.snapshot())).rejects.toThrow(
    'await navdeck.ready(tag) before snapshot()',
  );
  const count = await page.$eval('radar-compass', async (tag) => {
    const { sim } = await navdeck.ready(tag);
    sim.addAsteroids({ count: 2 });
    sim.addCraft({ x: 9, y: 9 });
    sim.restore(sim.snapshot());
    return sim.view.asteroidCount + sim.fleet.length;
  });
  expect(count).toBe(4);
});

it.each([
  ['the loader', LOADER],
  ['the one script', '<script src="navdeck.js"></script>'],
])('%s clips a drawing, and names a slip', async (_, script) => {
  const markup = '<nav-map explian><nav-obstacle src="clipped.svg"></nav-obstacle></nav-map>';
  const page = await openPage(markup, { script });
  await page.waitForSelector('nav-map:defined');
  expect(await cutsCorner(page)).toBe(true);
  expect(await page.evaluate(() => window.errors)).toEqual([
    '<nav-map> explian: did you mean "explain"?',
  ]);
  await expect(page.evaluate(() => navdeck.load('sails'))).rejects.toThrow(/one of clipping/);
  if (script !== LOADER) expect(page.requests).toEqual(['/navdeck.js']);
});

it('the one script is ASCII, so a page in any encoding shows its signs', () => {
  expect(readFileSync('dist/navdeck.js', 'utf8').match(/[^\0-\x7f]/g)).toBeNull();
});

it('gives the same run as the one script', async () => {
  const markup = `<nav-sim paused seed="7"><nav-obstacle rect="100,100 60,200"></nav-obstacle>
    <nav-craft lives="2"></nav-craft><nav-zone harmful circle="600,200 40"></nav-zone>
    <nav-waypoint x="700" y="50"></nav-waypoint><asteroid-field count="5"></asteroid-field></nav-sim>`;
  const runs = [];
  for (const script of [LOADER, '<script src="navdeck.js"></script>']) {
    const page = await openPage(markup, { script });
    await painted(page, 'asteroid-field');
    runs.push(
      await page.$eval('nav-sim', async (tag) => {
        const { sim } = await navdeck.ready(tag);
        sim.setControls({ thrust: 1, turn: 0.2 });
        for (let i = 0; i < 600; i++) sim.step();
        // `now` is the page's own clock.
        return JSON.stringify(sim.snapshot(), (key, value) => (key === 'now' ? undefined : value));
      }),
    );
  }
  expect(JSON.parse(runs[0])).toEqual(JSON.parse(runs[1]));
  expect(runs[0].length).toBeGreaterThan(1000);
});
