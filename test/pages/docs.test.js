import { execFileSync } from 'node:child_process';
import {
  copyFileSync,
  existsSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, expect, it } from 'vitest';
import { serveFolder } from '../../scripts/browsers/serve-folder.js';
import { painted, useBrowser } from './support.js';

// A tag that needs a missing file says so itself.
const open = useBrowser(['Failed to load resource']);
const PAGES = [
  'README.md',
  ...readdirSync('docs')
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
];

/** The package tests build the examples for frameworks. */
const examples = (language) =>
  PAGES.filter((file) => !file.endsWith('frameworks.md')).flatMap((file) =>
    [
      ...readFileSync(file, 'utf8').matchAll(
        new RegExp(`^\`\`\`${language}\\r?\\n([^]*?)^\`\`\``, 'gm'),
      ),
    ].map(([, code], i) => [`${file} #${i + 1}`, code]),
  );

const folder = mkdtempSync(join(tmpdir(), 'navdeck-docs-'));
copyFileSync('dist/navdeck.js', join(folder, 'navdeck.js'));
for (const file of ['floor-plan.svg', 'passage.geojson', 'passage.nmea'])
  copyFileSync(`demo/${file}`, join(folder, file));
const server = await serveFolder(pathToFileURL(`${folder}/`));
afterAll(() => {
  server.close();
  rmSync(folder, { recursive: true });
});

/** Runs in the page. The examples' boat and robot are on no network, so none is asked. */
function silenceSockets() {
  window.WebSocket = class {
    close() {}
  };
}

/** Any picture will do for a tile. */
async function serveTiles(page) {
  const tile = { contentType: 'image/png', body: readFileSync('docs/navdeck.png') };
  await page.setRequestInterception(true);
  page.on('request', (request) =>
    request.url().includes('/tiles/') ? request.respond(tile) : request.continue(),
  );
}

/** As it is printed. One that is only a fragment gets the script, and no doctype. */
function openExample(code) {
  const script = code.includes('navdeck.js') ? '' : '<script src="navdeck.js"></script>';
  writeFileSync(join(folder, 'page.html'), script + code);
  const needsServer = /<nav-(obstacle|mark|feed|waypoint)[^>]*(src|image)=|tiles=/.test(code);
  return open(
    needsServer ? `${server.origin}/page.html` : pathToFileURL(join(folder, 'page.html')),
    async (page) => {
      await page.evaluateOnNewDocument(silenceSockets);
      if (code.includes('tiles=')) await serveTiles(page);
    },
  );
}

it.each(examples('html'))('%s runs in a page', async (_, code) => {
  const page = await openExample(code);
  await page.waitForNetworkIdle({ idleTime: 100 });
  const instruments = 'radar-compass, nav-map, asteroid-field, collision-readout:not([inline])';
  await painted(page, instruments);
  // A lesson's working is as long as its steps make it.
  const heights = await page.$$eval(instruments, (tags) =>
    tags.map(
      (tag) => tag.offsetHeight - (tag.shadowRoot.querySelector('.lesson')?.offsetHeight ?? 0),
    ),
  );
  expect(Math.max(...heights)).toBeLessThan(450);
});

it.each(examples('js'))('%s runs in Node, and prints what it says', (_, code) => {
  const printed = execFileSync(process.execPath, ['--input-type=module'], {
    input: code,
    encoding: 'utf8',
  });
  for (const [, claim] of code.matchAll(/\/\/ → (.*)/g))
    expect(printed.split('\n')).toContain(claim.trim());
});

it('the fifth instrument joins a world, follows it and steers it', async () => {
  const [, code] = examples('html').find(([, code]) => code.includes('extends navdeck.Instrument'));
  const page = await openExample(code);
  await painted(page, 'speed-gauge');
  const picture = () => page.$eval('speed-gauge >>> canvas', (canvas) => canvas.toDataURL());
  const before = await picture();
  await page.focus('speed-gauge');
  await page.keyboard.down('ArrowUp');
  await page.waitForFunction(() => document.querySelector('nav-map').sim.craft.speed > 60);
  expect(await picture()).not.toBe(before);
});

it('the wall follower goes round the room and touches nothing', async () => {
  const [, code] = examples('html').find(([, code]) => code.includes('robot.sense()'));
  const page = await openExample(code);
  const { hits, corners } = await page.$eval('nav-sim', ({ sim }) => {
    const seen = new Set();
    for (let i = 0; i < 3000; i++) {
      sim.step();
      const { x, y } = sim.craft;
      if (Math.abs(x - 400) > 300 && Math.abs(y - 225) > 130) seen.add(`${x > 400} ${y > 225}`);
    }
    return { hits: sim.fleet[0].hits, corners: seen.size };
  });
  expect({ hits, corners }).toEqual({ hits: 0, corners: 4 });
});

it.each(PAGES)('%s links only to files that exist', (file) => {
  const links = [...readFileSync(file, 'utf8').matchAll(/\]\((?!https?:|#)([^)#]+)/g)].map(
    ([, link]) => link,
  );
  expect(links.filter((link) => !existsSync(join(dirname(file), link)))).toEqual([]);
});
