import { execFileSync } from 'node:child_process';
import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { ANY_TAG, DESKTOP, phone, settled, tagsReady } from './demo-support.js';
import { HEAD, LOADER, siteOf } from './poster-support.js';
import { useBrowser } from './support.js';

const open = useBrowser();

/** Runs in the page, before its own scripts. It sums every shift, which is no less than CLS. */
function sumShifts() {
  window.shift = 0;
  new PerformanceObserver((list) => {
    for (const { value } of list.getEntries()) window.shift += value;
  }).observe({ type: 'layout-shift', buffered: true });
}

it.each(['article-navigation.html', 'article-asteroids.html'])(
  '%s does not shift when the script comes late',
  async (name) => {
    const page = readFileSync(`demo/${name}`, 'utf8').replaceAll('"../dist/', '"');
    const site = siteOf({ [name]: page });
    const filter = (path) => !path.endsWith('.html');
    cpSync('demo', site.root, { recursive: true, filter });
    expect((await site.addPosters()).status).toBe(0);
    for (const viewport of [phone(390, 844), DESKTOP]) {
      let release;
      const released = new Promise((resolve) => (release = resolve));
      const { origin } = await site.serve((url) => !url.endsWith('loader.js') || released);
      const tab = await open('about:blank', (tab) => tab.setViewport(viewport));
      await tab.evaluateOnNewDocument(sumShifts);
      const loaded = tab.goto(`${origin}/${name}`);
      await tab.waitForSelector('[data-navdeck] img', { visible: true });
      await settled(tab);
      release(true);
      await loaded;
      const height = await tab.evaluate(() => document.documentElement.scrollHeight);
      for (let top = 0; top < height; top += viewport.height / 2) {
        await tab.evaluate((top) => scrollTo(0, top), top);
        await tab.waitForNetworkIdle({ idleTime: 50 });
        await settled(tab);
      }
      const waiting = await tab.$$eval(
        `:is(${ANY_TAG}):is(:not(:defined), :state(poster))`,
        (tags) => tags.length,
      );
      expect(waiting).toBe(0);
      expect(await tab.evaluate(() => window.shift), `${viewport.width} px`).toBeLessThan(0.01);
    }
  },
  120_000,
);

describe('a printout', () => {
  const FIGURE = `<nav-sim obstacles="rect 100,100 200,150">
    <nav-zone rect="450,50 200,200" harmful></nav-zone>
    <nav-map></nav-map><radar-compass></radar-compass><asteroid-field></asteroid-field>
    <nav-controls></nav-controls>
  </nav-sim>`;

  async function print(markup) {
    const site = siteOf({ 'index.html': HEAD + LOADER + markup });
    const page = await open((await site.serve()).origin);
    await tagsReady(page);
    await settled(page);
    site.write('page.pdf', await page.pdf({ format: 'a4' }));
    const pictures = execFileSync('pdfimages', ['-list', join(site.root, 'page.pdf')])
      .toString()
      .split('\n')
      .map((row) => row.trim().split(/\s+/))
      .filter(([, , type]) => type === 'image')
      .map((row) => ({ ppi: Number(row[12]) }));
    return { page, pdf: site.read('page.pdf', 'latin1'), pictures };
  }

  it('has each figure once, as a sharp picture with nothing that is slow to draw', async () => {
    const { pdf, pictures } = await print(FIGURE.repeat(3));
    // A figure that a page's end had cut would be listed on both pages.
    expect(pictures).toHaveLength(9);
    expect(Math.min(...pictures.map(({ ppi }) => ppi))).toBeGreaterThan(280);
    expect(pdf).not.toMatch(/\/PatternType|\/ShadingType/);
  });

  it('has no buttons, hints or cards, and a line for an answer', async () => {
    const { page } = await print(`${FIGURE}
      <nav-sim><asteroid-field game></asteroid-field></nav-sim>
      <nav-sim><nav-map explain camera="free" obstacles="line 0,0 9,99"></nav-map>
      <nav-question field="distance">How far?</nav-question></nav-sim>`);
    const shown = () =>
      page.$$eval(ANY_TAG, (tags) =>
        tags
          .flatMap((tag) => [
            ...(tag.shadowRoot?.querySelectorAll('button, [part~=card], [part~=hint]') ?? []),
          ])
          .filter((part) => part.checkVisibility())
          .map((part) => part.outerHTML),
      );
    expect((await shown()).length).toBeGreaterThan(3);
    await page.emulateMediaType('print');
    expect(await shown()).toEqual([]);
    const room = await (await page.$('nav-question >>> input')).boundingBox();
    expect(room.width).toBeGreaterThan(100);
  });
});
