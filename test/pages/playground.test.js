import { describe, expect, it } from 'vitest';
import { DESKTOP, phone, poseOf, settled, waitForText } from './demo-support.js';
import { findMisfits } from './find-misfits.js';
import {
  choose,
  ISLAND,
  mistakesOf,
  noticesOf,
  onMap,
  paste,
  ready,
  reload,
  replaceAll,
  select,
  textOf,
  tool,
  usePlayground,
  WORLD,
  worldOf,
} from './playground-support.js';

const { open, demo } = usePlayground();

/** Opens the playground with the craft away from its start, so that a reset would show. */
async function openUnderWay() {
  const page = await open();
  await page.locator(tool('try')).click();
  await page.mouse.click(...(await onMap(page, 700, 200)));
  const pose = await poseOf(page, WORLD);
  expect(pose.x).toBeGreaterThan(600);
  return { page, pose };
}

const underlined = (page) =>
  page.$$eval('.cm-lintRange', (all) => all.map(({ textContent }) => textContent).join(''));

describe('from text to world', () => {
  it('keeps the craft, the pause and the live tags while a tag is typed in and taken out', async () => {
    const { page, pose } = await openUnderWay();
    await paste(page, 'outlines', 'sweep');
    await page.focus('#result nav-map >>> canvas');
    await page.keyboard.press('p');
    const before = await worldOf(page);
    const tags = await page.evaluateHandle(() => [...document.querySelectorAll('#result *')]);
    await select(page, ISLAND);
    await page.keyboard.press('ArrowLeft');
    await page.keyboard.type('<nav-obstacle point="60,60">');
    expect((await worldOf(page)).walls).toHaveLength(before.walls.length + 1);
    await paste(page, '<nav-obstacle point="60,60"></nav-obstacle>', '');
    expect(await worldOf(page)).toEqual(before);
    await paste(page, ' radar-range="150"', ' walls="bounce"');
    await paste(page, '</nav-sim>', '<p>1 < 2 &amp; 3<svg><circle r="3"/></svg></nav-sim>');
    expect((await worldOf(page)).settings).toMatchObject({ walls: 'bounce', radarRange: 50 });
    expect(await page.$eval('#result p', ({ textContent }) => textContent)).toBe('1 < 2 & 3');
    expect(await tags.evaluate((tags) => [...new Set(tags.map((tag) => tag.isConnected))])).toEqual(
      [true],
    );
    expect(await page.$eval(WORLD, ({ paused }) => paused)).toBe(true);
    expect(await poseOf(page, WORLD)).toEqual(pose);
    expect(await mistakesOf(page)).toEqual([]);
  });

  it('names each kind of typo, and keeps what the world had', async () => {
    const { page, pose } = await openUnderWay();
    await paste(page, '<nav-map trail', '<nav-map trail obstacles="point 9,9; rect 40,20 80,80"');
    const before = await worldOf(page);
    const typos = [
      ['radar-range="150"', 'radar-range="8o"', /^Line 1: .*radar-range.*"8o"/],
      ['radar-range="150"', 'radar-rnge="150"', /^Line 1: .*did you mean "radar-range"/],
      ['radar-range="150"', 'reach="150"', /^Line 1: <nav-sim> has no attribute reach/],
      ['radar-range="150"', 'radar-range="150" x="1"', /^Line 1: <nav-sim> has x twice/],
      ['rect 40,20 80,80', 'rect 40,20 8', /^Line 6: .*rect.*expected 4 numbers/],
      [' trail ', ' trail max-speed="9" ', /^Line 6: .*belongs on <nav-sim>/],
      ['circle="300,310 60"', 'circle="300,310"', /^Line 3: .*circle.*expected 3 numbers/],
      ['circle="300,310 60"', 'circel="300,310 60"', /^Line 3: .*did you mean "circle"/],
      ['circle="300,310 60"', 'circle="300,310 60', /^Line 3: <nav-obstacle> lacks a quotation/],
      ['label="Island"', 'label="Island" for="sea"', /^Line 3: .*no <nav-sim id="sea">/],
      ['60"></nav-obstacle>', '60" />', /^Line 3: <nav-obstacle \/> must be/],
      ['60"></nav-obstacle>', '60" >', /^Line 3: <nav-obstacle> has no <\/nav-obstacle>/],
      ['<nav-obstacle label="I', '!nav-obstacle label="I', /^Line 3: <\/nav-obstacle> has no </],
      [ISLAND, `<!-- ${ISLAND}`, /^Line 3: a comment has no -->/],
      [ISLAND, ISLAND.replaceAll('obstacle', 'obstacel'), /^Line 3: there is no <nav-obstacel>/],
    ];
    for (const [right, wrong, message] of typos) {
      await paste(page, right, wrong);
      expect(await mistakesOf(page)).toContainEqual(expect.stringMatching(message));
      expect(await worldOf(page), wrong).toEqual(before);
      await paste(page, wrong, right);
      expect(await mistakesOf(page)).toEqual([]);
    }
    expect(await poseOf(page, WORLD)).toEqual(pose);
  });

  it('names every mistake for as long as it stands, as text, and applies the rest', async () => {
    const page = await open();
    await paste(page, 'x="140"', 'walls="<b>soft</b>"');
    await paste(page, 'label="Island"', 'src="missing.svg"');
    await choose(page, 'Allow');
    await waitForText(page, '#mistakes', '404');
    await paste(page, 'heading="70"', 'heading="20"');
    expect(await mistakesOf(page)).toEqual([
      expect.stringMatching(/^Line 1: .*"<b>soft<\/b>"/),
      expect.stringMatching(/^Line 3: .*404/),
    ]);
    expect((await poseOf(page, WORLD)).heading).toBe(20);
    await paste(page, ' src="missing.svg"', '');
    expect(await mistakesOf(page)).toHaveLength(1);
  });

  it('underlines the wrong word of shape text, and leads there from the list', async () => {
    const page = await open();
    await paste(page, 'trail', 'obstacles="point 9,9; blob 1,2; point 5,5"');
    expect(await underlined(page)).toBe('blob');
    await page.click('#mistake-list button');
    await page.keyboard.type('#');
    expect(await textOf(page)).toContain('; #blob');
  });

  it('tells of an error that only the live world can find', async () => {
    const page = await open();
    await paste(page, 'x="660"', 'x="300"');
    await waitForText(page, '#mistake-list', 'Line 5: <nav-waypoint> x');
    expect(await underlined(page)).toBe('300');
  });

  it('runs no script that is typed', async () => {
    const page = await open();
    await replaceAll(
      page,
      `<script>window.ran = 1</script><iframe srcdoc="<script>top.ran = 2</script>"></iframe>
      <img src="data:," onerror="window.ran = 3"><a href="java&#9;script:window.ran = 4">Go</a>
      <svg><script>window.ran = 5</script></svg><radar-compass onclick="window.ran = 6"></radar-compass>`,
    );
    await page.click('#result a');
    await page.click('#result radar-compass');
    await settled(page);
    expect(await page.evaluate(() => window.ran)).toBeUndefined();
    expect(await mistakesOf(page)).toHaveLength(6);
  });

  it('touches one live tag of a thousand when one is edited', async () => {
    const page = await open();
    const buoy = (i) => `<nav-obstacle point="${i % 40}0,${Math.floor(i / 40)}5"></nav-obstacle>`;
    const buoys = Array.from({ length: 1000 }, (_, i) => buoy(i)).join('\n');
    await replaceAll(page, `<nav-sim x="700">\n${buoys}\n<nav-map></nav-map></nav-sim>`);
    const changes = await page.evaluateHandle(() => {
      const changes = [];
      const observer = new MutationObserver((all) => changes.push(...all.map(({ type }) => type)));
      observer.observe(document.body, { childList: true });
      observer.observe(document.querySelector('#result'), {
        subtree: true,
        childList: true,
        attributes: true,
      });
      return changes;
    });
    await paste(page, '"200,125"', '"600,125"');
    // One hidden world comes and goes.
    expect(await changes.jsonValue()).toEqual(['childList', 'childList', 'attributes']);
    expect((await worldOf(page)).walls).toHaveLength(1000);
  });
});

describe('from world to text', () => {
  const TYPED = `<!-- My harbour -->
<nav-sim   X=140 y='220'>
\t<nav-obstacle
\t\tlabel='A &amp; B'
\t\tcircle = '300,310 60'
\t></nav-obstacle> <!-- stays -->
\t<nav-zone   rect="10,10 40,40" once ></nav-zone>
\t<nav-craft x=500></nav-craft>
\t<nav-map></nav-map>
</nav-sim>`;

  /** Changes the live tags as the map's editor does. `change` runs in the page. */
  async function edit(page, change) {
    await page.$eval(WORLD, change);
    await page.$eval('#result nav-map', (map) =>
      map.dispatchEvent(new CustomEvent('nav-edit', { bubbles: true })),
    );
  }

  it('writes what a mouse draws, and takes it back by the map’s undo', async () => {
    const page = await open();
    await replaceAll(page, TYPED);
    const drag = async (from, to) => {
      await page.mouse.move(...(await onMap(page, ...from)));
      await page.mouse.down();
      await page.mouse.move(...(await onMap(page, ...to)), { steps: 3 });
      await page.mouse.up();
    };
    await page.locator(tool('select')).click();
    await drag([300, 310], [250, 350]);
    await page.click(tool('rect'));
    await drag([600, 100], [700, 150]);
    expect(await textOf(page)).toBe(
      TYPED.replace('300,310', '250,350').replace(
        '\t<nav-map',
        '\t<nav-obstacle rect="600,100 100,50"></nav-obstacle>\n$&',
      ),
    );
    await page.click(tool('undo'));
    await page.click(tool('undo'));
    expect(await textOf(page)).toBe(TYPED);
  });

  it('writes what a finger draws in an empty world, and keeps it', async () => {
    const page = await open('', phone(390, 800));
    await page.select('#start', 'An empty world');
    await (await page.waitForSelector(tool('waypoint'))).tap();
    await page.touchscreen.tap(...(await onMap(page, 600, 100)));
    await expect.poll(() => textOf(page)).toContain('waypoint');
    await reload(page);
    expect(await textOf(page)).toBe(`<nav-sim>
  <nav-map>
    <nav-waypoint x="600" y="100"></nav-waypoint>
  </nav-map>
</nav-sim>
`);
  });

  it('changes only what the map has changed', async () => {
    const page = await open();
    await replaceAll(page, TYPED);
    await edit(page, (world) => {
      const [island, zone, craft] = world.children;
      const waypoint = document.createElement('nav-waypoint');
      const mark = document.createElement('nav-mark');
      world.toggleAttribute('paused');
      world.setAttribute('x', '150');
      island.setAttribute('circle', '320,310 60');
      island.setAttribute('harmful', '');
      zone.removeAttribute('once');
      zone.setAttribute('label', '"Key" & <co>');
      waypoint.setAttribute('x', '5');
      craft.append(waypoint);
      mark.setAttribute('point', '1,2');
      island.after(mark);
    });
    expect(await textOf(page)).toBe(`<!-- My harbour -->
<nav-sim   X=150 y='220'>
\t<nav-obstacle
\t\tlabel='A &amp; B'
\t\tcircle = '320,310 60'
\t\tharmful
\t></nav-obstacle> <!-- stays -->
\t<nav-mark point="1,2"></nav-mark>
\t<nav-zone   rect="10,10 40,40" label="&quot;Key&quot; &amp; <co>" ></nav-zone>
\t<nav-craft x=500>
\t  <nav-waypoint x="5"></nav-waypoint>
\t</nav-craft>
\t<nav-map></nav-map>
</nav-sim>`);
    await page.click('#undo');
    expect(await textOf(page)).toBe(TYPED);
    expect(await page.$('#result nav-mark')).toBeNull();
  });

  it('brings a removed tag back as it was typed', async () => {
    const page = await open();
    await replaceAll(page, TYPED);
    await edit(page, (world) => world.children[1].remove());
    expect(await textOf(page)).toBe(TYPED.replace(/\t<nav-zone.*\n/, ''));
    await page.locator(tool('undo')).click();
    expect(await textOf(page)).toBe(TYPED);
    expect(await page.$('#result nav-zone[once]')).not.toBeNull();
  });

  it('loses neither the typing nor the drawing while the text is broken', async () => {
    const page = await open();
    await replaceAll(page, TYPED);
    await paste(page, "y='220'", "y='220' heading=\"9");
    await paste(page, '<nav-map>', '<nav-map trail>');
    await edit(page, (world) => world.children[0].setAttribute('circle', '1,2 3'));
    await edit(page, (world) => world.children[1].remove());
    await paste(page, '"9', '"90"');
    expect(await textOf(page)).toBe(
      TYPED.replace("y='220'", `y='220' heading="90"`)
        .replace('<nav-map>', '<nav-map trail>')
        .replace('300,310 60', '1,2 3')
        .replace(/\t<nav-zone.*\n/, ''),
    );
    expect(await mistakesOf(page)).toEqual([]);
  });
});

describe('the page', () => {
  it('completes tags, attributes and values, and lets Tab leave', async () => {
    const page = await open();
    const accept = async (typed, offered) => {
      await page.keyboard.type(typed);
      await page.waitForSelector(`.cm-tooltip [aria-selected] ::-p-text(${offered})`);
      // CodeMirror ignores a choice in the first moment after its list opens.
      await expect
        .poll(async () => {
          await (await page.$('.cm-tooltip [aria-selected]'))?.click();
          return textOf(page);
        })
        .toContain(offered);
    };
    await select(page, ISLAND);
    await accept('<nav-z', 'nav-zone');
    await accept(' ala', 'alarm');
    await accept('o', 'outside');
    await page.keyboard.press('End');
    await accept(' fin', 'finish');
    await page.keyboard.type('>');
    expect(await textOf(page)).toContain('<nav-zone alarm="outside" finish></nav-zone>');
    await page.keyboard.press('Tab');
    expect(await page.$('.cm-content:focus')).toBeNull();
  });

  it('edits the text for a theme, an instrument or a starting point, and undoes each', async () => {
    const page = await open();
    const first = await textOf(page);
    await page.select('#theme', 'night');
    expect(await textOf(page)).toBe(first.replace('"150">', '"150" theme="night">'));
    await page.click('[value=radar-compass]');
    await page.click('[value=nav-controls]');
    expect(await textOf(page)).toMatch(/<\/nav-map>\n {2}<collision.*\n {2}<nav-controls>/);
    await page.select('#start', 'An empty world');
    expect((await worldOf(page)).walls).toEqual([]);
    for (let step = 0; step < 4; step++) await page.click('#undo');
    expect(await textOf(page)).toBe(first);
    expect(await page.$eval('#theme', ({ value }) => value)).toBe('auto');
  });

  it('keeps the walls of a map that is taken away', async () => {
    const page = await open();
    await replaceAll(
      page,
      `<nav-sim>\n  <nav-map obstacles="point 9,9">\n    ${ISLAND}\n  </nav-map>\n</nav-sim>`,
    );
    await page.click('[value=nav-map]');
    expect(await textOf(page)).toBe(`<nav-sim obstacles="point 9,9">\n  ${ISLAND}\n</nav-sim>`);
  });

  it('has no mistake in any starting point', async () => {
    const page = await open();
    const names = await page.$$eval('#start :enabled', (all) => all.map(({ value }) => value));
    expect(names.length).toBeGreaterThan(3);
    for (const name of names) {
      await page.select('#start', name);
      await settled(page);
      expect(await mistakesOf(page), name).toEqual([]);
    }
  });

  it('fits a laptop, and is no wider than a phone', async () => {
    const page = await open();
    await settled(page);
    expect(await page.evaluate(findMisfits, '#playground')).toEqual([]);
    for (const viewport of [phone(390, 800), phone(320, 568), phone(844, 390)]) {
      await page.setViewport(viewport);
      await ready(page);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(viewport.width);
    }
  });

  it.each([
    [820, 1180],
    [768, 1024],
    [1024, 1366],
  ])('fills the width of a %i by %i tablet with the map', async (width, height) => {
    const page = await open('', phone(width, height));
    await page.waitForSelector(tool('wall'));
    const canvas = await (await page.$('#result nav-map >>> canvas')).boundingBox();
    expect(canvas.width).toBeGreaterThan(width * 0.94);
    expect(canvas.y + canvas.height).toBeLessThan(height);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
  });

  it('names a tag that does not arrive, and starts once it has', async () => {
    let isDown = true;
    const page = await demo('playground.html', DESKTOP, async (page) => {
      await page.setRequestInterception(true);
      page.on('request', (request) =>
        isDown && request.url().includes('/nav-zone')
          ? request.respond({ status: 503 })
          : request.continue(),
      );
    });
    await waitForText(page, '#notices', 'nav-zone');
    expect(await page.$('#result *')).toBeNull();
    isDown = false;
    await ready(page);
    expect(await noticesOf(page)).toBe('');
    await page.click('[value=nav-controls]');
    await page.waitForSelector('#result nav-controls:defined');
  });

  it('is where index.html#playground leads', async () => {
    const page = await demo('index.html#playground');
    await ready(page);
    expect(page.url()).toMatch(/\/playground\.html$/);
  });
});
