import { once } from 'node:events';
import { readdirSync, readFileSync, statSync, symlinkSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { HEAD, LOADER, siteOf, sizeOfPng } from './poster-support.js';
import { useBrowser } from './support.js';

const open = useBrowser();

const figureAt = (x) => `<nav-sim width="320" height="180" x="${x}" y="45">
  <nav-map explain steps="distance" obstacles="line 0,145 320,145"></nav-map>
  <p>The wall is <collision-readout inline fields="distance"></collision-readout> away.</p>
  <nav-input attribute="x">Across</nav-input>
</nav-sim>`;
const LIGHT = '<style>html { color-scheme: light }</style>';
const pageOf = (markup) => HEAD + LIGHT + LOADER + markup;

const picturesIn = ({ root }) =>
  readdirSync(join(root, 'navdeck-posters')).filter((name) => name.endsWith('.png'));
const timesOf = ({ root }) =>
  readdirSync(root, { recursive: true }).map((name) => [name, statSync(join(root, name)).mtimeMs]);

async function withoutScripts(site, name = 'index.html') {
  const { origin } = await site.serve();
  return open(`${origin}/${name}`, (page) => page.setJavaScriptEnabled(false));
}

it('gives a page its figures and numbers, for a reader with no script', async () => {
  const site = siteOf({ 'posts/a b/index.html': HEAD + LIGHT + figureAt(140) });
  const { status, printed } = await site.addPosters();
  expect(printed).toContain('[1/1] posts/a b/index.html: 3 posters, 1 new picture');
  expect(status).toBe(0);
  const page = await withoutScripts(site, 'posts/a%20b/');
  const picture = await page.$eval('nav-map img', (img) => ({
    alt: img.alt,
    stated: ['width', 'height'].map((name) => Number(img.getAttribute(name))),
    pixels: [img.naturalWidth, img.naturalHeight],
  }));
  expect(picture).toEqual({
    alt: expect.stringContaining('At 140, 45'),
    stated: [480, 270],
    pixels: [960, 540],
  });
  const text = await page.$eval('body', ({ innerText }) => innerText.replace(/\s+/g, ' '));
  expect(text).toContain('The wall is 100.0 away.');
  expect(text).toContain('h = (2 × area) / c');
  expect(text).toMatch(/Across ?140/);
});

it('draws with the page’s CSS, and for dark colours where they differ', async () => {
  const site = siteOf({
    'index.html': pageOf('<link rel="stylesheet" href="own.css"><nav-map></nav-map>'),
    'own.css': ':root { color-scheme: light dark } nav-map { width: 640px }',
  });
  await site.addPosters();
  const sizes = () =>
    [...site.read('index.html').matchAll(/navdeck-posters\/\w+\.png/g)].map(([path]) =>
      sizeOfPng(site.read(path, null)),
    );
  expect(sizes()).toEqual([
    [1280, 720],
    [1280, 720],
  ]);
  site.write('own.css', 'nav-map { width: 320px }');
  await site.addPosters();
  expect(sizes()).toEqual([[640, 360]]);
});

it('keeps every other byte, in a page as people save it', async () => {
  const [start, end] = [
    '<!DOCTYPE html>\r\n<meta charset=windows-1252><!-- <nav-map> --><P>Caf\xe9 &amp <br/>\r\n<script>"<nav-map></nav-map>"</script><textarea><nav-map></textarea><NAV-MAP  trail >',
    "\r\n</NAV-MAP ><p class='a'>\xa0",
  ];
  const site = siteOf({ 'old.HTM': Buffer.from(start + end, 'latin1'), 'plain.html': '<p>\r\n' });
  expect((await site.addPosters()).status).toBe(0);
  const after = site.read('old.HTM', 'latin1');
  const added = /<span slot="poster".*<\/span>/;
  expect(after).toMatch(added);
  expect(after.replace(added, '')).toBe(start + end);
  expect(site.read('plain.html')).toBe('<p>\r\n');
});

it('changes nothing the second time, and then draws only the figure that changed', async () => {
  const site = siteOf({ 'index.html': pageOf(figureAt(140) + figureAt(60)) });
  await site.addPosters();
  const before = timesOf(site);
  // It needs no browser for this.
  const again = await site.addPosters({ env: { PATH: '' } });
  expect(again).toEqual({ status: 0, printed: expect.stringContaining('Changed 0 of 1 page.') });
  expect(timesOf(site)).toEqual(before);
  site.write('index.html', site.read('index.html').replace('x="60"', 'x="70"'));
  expect((await site.addPosters()).printed).toContain('6 posters, 1 new picture');
  expect(site.read('index.html').match(/alt="[^"]*At \d+/g)).toEqual([
    'alt="Map. At 140',
    'alt="Map. At 70',
  ]);
});

it('keeps an author’s own poster', async () => {
  const own = '<nav-map><img slot="poster" src="mine.png" alt="Mine"></nav-map>';
  const site = siteOf({ 'index.html': pageOf(`${own}<radar-compass></radar-compass>`) });
  await site.addPosters();
  expect(site.read('index.html')).toContain(`${own}<radar-compass><span slot="poster"`);
  expect(picturesIn(site)).toHaveLength(1);
});

it('reaches nothing outside the folder, and opens no feed', async () => {
  let connections = 0;
  const server = createServer((_, response) => response.end());
  server.on('connection', () => connections++);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close());
  const host = `127.0.0.1:${server.address().port}`;
  const other = siteOf({
    'page.html': '<nav-map></nav-map>',
    'wide.css': 'nav-map { width: 900px }',
  });
  const site = siteOf({
    'index.html': pageOf(`<link rel="stylesheet" href="http://${host}/a.css">
      <link rel="stylesheet" href="linked/wide.css"><img src="http://${host}/a.png">
      <script>fetch('http://${host}/').catch(() => {})</script><iframe src="http://${host}/"></iframe>
      <nav-sim><nav-feed src="ws://${host}/"></nav-feed><nav-map></nav-map></nav-sim>`),
  });
  symlinkSync(other.root, join(site.root, 'linked'));
  const { status, printed } = await site.addPosters();
  expect(printed).toContain(`the posters lack http://${host}/a.css`);
  expect({ status, connections }).toEqual({ status: 0, connections: 0 });
  expect(site.read('index.html')).toContain('width="480"');
  expect(other.read('page.html')).toBe('<nav-map></nav-map>');
});

it('names a page that fails, leaves it whole and goes on', async () => {
  const broken = pageOf('<nav-map><nav-obstacle src="gone.svg"></nav-obstacle></nav-map>');
  const site = siteOf({ 'a.html': broken, 'b.html': pageOf(figureAt(140)) });
  const { status, printed } = await site.addPosters();
  expect(printed).toMatch(/a\.html failed: .*gone\.svg/);
  expect(status).toBe(1);
  expect(site.read('a.html')).toBe(broken);
  expect(site.read('b.html')).toContain('slot="poster"');
});

it('says what to install when there is no browser', async () => {
  const site = siteOf({ 'index.html': pageOf(figureAt(140)) });
  const { status, printed } = await site.addPosters({ env: { PATH: '' } });
  expect(printed).toMatch(/install.*Chrom/is);
  expect(status).toBe(2);
  expect(site.read('index.html')).toBe(pageOf(figureAt(140)));
});

it('keeps text as text', async () => {
  const label = '"><b id=bold>é$&</b>';
  const written = label.replaceAll('&', '&amp;').replaceAll('"', '&quot;');
  const site = siteOf({
    'index.html': pageOf(`<nav-map aria-label="${written}">
      <nav-obstacle label="${written}" circle="420,225 9"></nav-obstacle></nav-map>
      <collision-readout fields="heading" words='${JSON.stringify({ heading: label }).replaceAll('&', '&amp;')}'></collision-readout>`),
  });
  await site.addPosters();
  const page = await withoutScripts(site);
  expect(await page.$('#bold')).toBe(null);
  expect(await page.$eval('img', ({ alt }) => alt)).toContain(label);
  expect(await page.$eval('collision-readout', ({ textContent }) => textContent)).toContain(label);
});

it('waits for a level’s file', async () => {
  const site = siteOf({
    'index.html': pageOf(`<nav-sim><nav-map></nav-map></nav-sim>
      <nav-sim><nav-obstacle src="plan.svg"></nav-obstacle><nav-map></nav-map></nav-sim>`),
    'plan.svg': readFileSync('demo/floor-plan.svg'),
  });
  await site.addPosters();
  expect(picturesIn(site)).toHaveLength(2);
});
