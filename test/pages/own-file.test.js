import { randomBytes } from 'node:crypto';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, it } from 'vitest';
import {
  leaveAndReturn,
  phone,
  placeIn,
  poseOf,
  settled,
  useDemos,
  waitForText,
} from './demo-support.js';

// The tag also warns of a file's problems in the console.
const demo = useDemos(['<nav-obstacle> src']);

const folder = mkdtempSync(join(tmpdir(), 'navdeck-'));
afterAll(() => rmSync(folder, { recursive: true }));

function save(name, content) {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

const svg = (width, height, content) =>
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}">${content}</svg>`;

const ROOM = svg(8, 6, '<path d="M1 1H7V5H1Z" fill="none" stroke="black" stroke-width="0.1"/>');

const GRID = [1, 2, 3, 4, 5, 6, 7, 8, 9].map((i) => `M${i * 10} 0V100M0 ${i * 10}H100`).join('');
const GRAPH_PAPER = svg(
  100,
  100,
  `<g id="grid"><path d="${GRID}" stroke="green" stroke-width="0.2"/></g>
  <g id="walls"><path d="M5 5H95V95H5Z" fill="none" stroke="black"/></g>
  <g id="spare" display="none"><circle cx="20" cy="20" r="4"/></g>
  <g><title>&lt;b>empty&lt;/b></title></g>`,
);

/** A round shape 100 km across, with edges of about 100 m. */
const DISC = JSON.stringify({
  type: 'Polygon',
  coordinates: [
    Array.from({ length: 3001 }, (_, i) => {
      const angle = ((i % 3000) * Math.PI) / 1500;
      return [0.45 * Math.cos(angle), 0.45 * Math.sin(angle)];
    }),
  ],
});

const tiledMap = (content) =>
  `<map orientation="orthogonal" width="3" height="3" tilewidth="32" tileheight="32">${content}</map>`;
const tileLayer = (name, cells) =>
  `<layer name="${name}" width="3" height="3"><data encoding="csv">${cells}</data></layer>`;

async function openPage(viewport) {
  const page = await demo('drop.html', viewport);
  await waitForText(page, '#report', 'floor-plan.svg');
  return page;
}

async function pick(page, ...paths) {
  const [chooser] = await Promise.all([page.waitForFileChooser(), page.click('#open')]);
  await chooser.accept(paths);
}

async function drop(page, ...files) {
  const devtools = await page.createCDPSession();
  const data = { items: [], files, dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop'])
    await devtools.send('Input.dispatchDragEvent', { type, x: 400, y: 400, data });
}

async function open(page, name, content) {
  await drop(page, save(name, content));
  await waitForText(page, '#report', name);
}

async function fillIn(page, name, text) {
  await page.click(`[name=${name}]`, { count: 3 });
  await page.keyboard.type(`${text}\n`);
}

const textOf = (page, selector) => page.$eval(selector, ({ textContent }) => textContent);

const worldOf = (page) =>
  page.$eval('nav-map', ({ sim, camera }) => ({
    width: 2 * sim.settings.radius,
    speed: sim.settings.maxSpeed,
    follow: camera === 'follow',
    as: document.querySelector('nav-obstacle').as,
    walls: sim.view.walls.length,
  }));

const formOf = (page) =>
  page.$eval('#choices', ({ elements: { width, speed, follow, as } }) => ({
    width: width.valueAsNumber,
    speed: speed.valueAsNumber,
    follow: follow.checked,
    as: as.value,
  }));

const ticksOf = (page) =>
  page.$$eval('#layers input', (boxes) =>
    Object.fromEntries(boxes.map((box) => [box.parentNode.textContent, box.checked])),
  );

/** The craft is in the open, and the keys move it without a click. */
async function expectReadyToDrive(page) {
  const sim = await page.evaluateHandle(() => document.querySelector('nav-sim').sim);
  const radiiAhead = await sim.evaluate(({ craft, settings }) => {
    const hit = document.querySelector('nav-sim').sim.cast(craft.x, craft.y, craft.heading);
    return craft.colliding ? 0 : Math.min(hit?.distance ?? Infinity, 1e9) / settings.radius;
  });
  expect(radiiAhead).toBeGreaterThan(30);
  const start = await poseOf(page, 'nav-sim');
  await page.keyboard.down('ArrowUp');
  await page.waitForFunction(
    ({ craft, settings }, { x, y }) => Math.hypot(craft.x - x, craft.y - y) > settings.radius,
    {},
    sim,
    start,
  );
  await page.keyboard.up('ArrowUp');
}

it('opens a plan the same after a panned chart as at first, with decimals that suit it', async () => {
  const page = await openPage();
  const look = async () => {
    await settled(page);
    const picture = await page.$eval('nav-map >>> canvas', (canvas) => canvas.toDataURL());
    return { picture, pose: await poseOf(page, 'nav-sim'), world: await worldOf(page) };
  };
  await open(page, 'room.svg', ROOM);
  const first = await look();
  expect(await textOf(page, 'collision-readout >>> [part~=position] b')).toMatch(
    /^\d\.\d\d, \d\.\d\d$/,
  );

  for (const [name, content] of [
    ['disc.geojson', DISC],
    ['twin.svg', ROOM],
  ]) {
    await open(page, name, content);
    await expectReadyToDrive(page);
    const { x, y } = await placeIn(page, 'nav-map', 0.1, 0.2);
    await page.mouse.move(x, y);
    await page.mouse.down();
    await page.mouse.move(x + 400, y + 200);
    await page.mouse.up();
    await page.keyboard.press('+');
    await page.select('[name=as]', 'outline');
    await fillIn(page, 'speed', '7');
    await open(page, 'room.svg', ROOM);
    expect(await look()).toEqual(first);
    expect(first.world).toMatchObject(await formOf(page));
  }
});

it('gives a large chart a small craft that is followed, and controls for both', async () => {
  const page = await openPage();
  await open(page, 'disc.geojson', DISC);
  expect(await worldOf(page)).toMatchObject({ width: 50, follow: true });
  expect(await page.$eval('nav-sim', ({ sim }) => sim.contacts.length)).toBe(1);
  await fillIn(page, 'width', '12');
  await fillIn(page, 'speed', '8');
  await page.click('[name=follow]');
  expect(await worldOf(page)).toMatchObject({ width: 12, speed: 8, follow: false });
  await fillIn(page, 'width', '-3');
  await waitForText(page, '#refusal', 'The width must be');
  expect(await worldOf(page)).toMatchObject({ ...(await formOf(page)), width: 12 });
});

it('opens filled rooms, and offers the one choice that opens an ocean or a plan under a grid', async () => {
  const page = await openPage();
  const takeOffer = async (label) => {
    expect(await textOf(page, '#offer')).toBe(label);
    await page.click('#offer');
    await page.waitForSelector('#offer', { hidden: true });
    await expectReadyToDrive(page);
  };
  await open(
    page,
    'rooms.svg',
    svg(100, 100, '<path d="M5 5h55v55H5z"/><path d="M60 5h30v30H60z"/>'),
  );
  await expectReadyToDrive(page);
  expect(await textOf(page, '#offer')).toBe('Make the filled shapes solid');
  const { x, y } = await poseOf(page, 'nav-sim');
  expect(Math.max(x, y)).toBeLessThan(60);
  expect(Math.min(x, y)).toBeGreaterThan(5);

  await open(page, 'ocean.geojson', DISC);
  await takeOffer('Drive inside the filled shapes');
  const afloat = await poseOf(page, 'nav-sim');
  expect(Math.hypot(afloat.x - 50_000, afloat.y - 50_000)).toBeLessThan(50_100);
  expect((await formOf(page)).as).toBe('free');

  await open(page, 'paper.svg', GRAPH_PAPER);
  await takeOffer('Leave out “grid”');
  expect(await ticksOf(page)).toMatchObject({ grid: false, walls: true });
});

it('lists layers to tick, as text, and keeps them true through a refusal and Back', async () => {
  const page = await openPage(phone(390, 844));
  await pick(page, save('paper.svg', GRAPH_PAPER));
  await waitForText(page, '#report', 'paper.svg: 2 shapes');
  await page.tap('[popovertarget]');
  const toggle = async (name, selector, text) => {
    await page.tap(`[value="${name}"]`);
    await waitForText(page, selector, text);
  };
  await toggle('grid', '#report', '1 shape');
  await toggle('walls', '#refusal', 'paper.svg stays as it was: that would leave no shapes');
  await toggle('<b>empty</b>', '#refusal', 'the layer “<b>empty</b>” has no shapes');
  await toggle('spare', '#report', '2 shapes');
  expect(await ticksOf(page)).toEqual({
    grid: false,
    walls: true,
    spare: true,
    '<b>empty</b>': false,
  });
  expect(await page.$eval('nav-sim', ({ sim }) => sim.solidAt(20, 20) !== null)).toBe(true);
  expect(await textOf(page, '#refusal')).toBe('');

  await page.select('[name=as]', 'outline');
  await page.waitForFunction(() => !document.querySelector('nav-sim').sim.solidAt(20, 20));
  await leaveAndReturn(page, { cached: true });
  expect(await worldOf(page)).toMatchObject(await formOf(page));
  await leaveAndReturn(page, { cached: false });
  await waitForText(page, '#report', 'floor-plan.svg');
  expect(await worldOf(page)).toMatchObject({ ...(await formOf(page)), as: 'auto' });
  expect(await ticksOf(page)).toEqual({ walls: true, furniture: true });
});

it('loads the clipping that a drawing needs, and leaves out a colour for that file alone', async () => {
  const page = await openPage();
  const drawing = svg(
    100,
    100,
    `<clipPath id="top"><circle cx="30" cy="30" r="20"/></clipPath>
    <rect width="30" height="90" clip-path="url(#top)"/><circle cx="70" cy="70" r="9" fill="white"/>`,
  );
  await open(page, 'clipped.svg', drawing);
  expect(
    await page.$eval('nav-sim', ({ sim }) => [30, 80].map((y) => !!sim.solidAt(20, y))),
  ).toEqual([true, false]);
  await fillIn(page, 'without', 'fill=#ffffff');
  await waitForText(page, '#report', 'clipped.svg: 1 shape.');
  await open(page, 'next.svg', drawing);
  expect(await textOf(page, '#report')).toContain('2 shapes');
  expect(await page.$eval('[name=without]', ({ value }) => value)).toBe('');
});

it('refuses a bad file by name and cause, keeps the last map, and takes the file once mended', async () => {
  const page = await openPage();
  const before = [await worldOf(page), await textOf(page, '#report')];
  mkdirSync(join(folder, 'maps'));
  const refused = [
    [save('blank.svg', svg(9, 9, '<text>Hall</text>')), /^blank\.svg .*no shapes/],
    [save('scan.png', Buffer.from('89504e470d0a1a0a0000', 'hex')), /^scan\.png .*a picture/],
    [save('plan.dwg', Buffer.from([1, 2, 0, 200, 255])), /^plan\.dwg .*binary/],
    [save('lone.tsx', '<tileset tilewidth="8"/>'), /^lone\.tsx .*needs its map/],
    [join(folder, 'maps'), /^maps .*folder/],
  ];
  for (const [path, message] of refused) {
    await drop(page, path);
    await waitForText(page, '#refusal', path.slice(folder.length + 1));
    expect(await textOf(page, '#refusal')).toMatch(message);
    expect(await textOf(page, '#refusal')).not.toMatch(/blob:|fetch|[\p{Cc}\ufffd]/u);
    expect([await worldOf(page), await textOf(page, '#report')]).toEqual(before);
  }
  await pick(page, save('mine.svg', GRAPH_PAPER.replace('</g>', '')));
  await waitForText(page, '#refusal', 'mine.svg did not open');
  await pick(page, save('mine.svg', GRAPH_PAPER));
  await waitForText(page, '#report', 'mine.svg: 2 shapes');
  // Choices outlast the file on disk.
  rmSync(join(folder, 'mine.svg'));
  await page.click('[value=grid]');
  await waitForText(page, '#report', 'mine.svg: 1 shape');
});

it('reads a Tiled map with the files that come with it or after it, and warns beside the report', async () => {
  const page = await openPage();
  const map = tiledMap(`<tileset firstgid="1" source="../sets/cave.tsx"/><objectgroup name="Things">
    <object id="1" gid="1" x="0" y="32" width="32" height="32"/>
    <object id="2" template="parts/crate.tx" x="70" y="70"/></objectgroup>`);
  const tileset = save('cave.tsx', '<tileset tilewidth="32" tileheight="32"/>');
  const template = save('crate.tx', '<template><object width="9" height="9"/></template>');
  await open(page, 'alone.tmx', map);
  expect(await textOf(page, '#report')).toBe('alone.tmx: 1 shape, 2 warnings.');
  expect(await textOf(page, '#warnings')).toMatch(/cave\.tsx.*crate\.tx/);
  await drop(page, template);
  await waitForText(page, '#report', 'alone.tmx: 2 shapes, 1 warning.');
  await drop(page, tileset, save('whole.tmx', map), template);
  await waitForText(page, '#report', 'whole.tmx: 2 shapes.');
  expect(await textOf(page, '#warnings')).toBe('');

  const layers = tileLayer('Floor', '1,1,1,1,1,1,1,1,1') + tileLayer('Rock', '1,1,1,1,0,0,1,0,0');
  await open(page, 'tiles.tmx', tiledMap(layers));
  expect(await ticksOf(page)).toEqual({ Floor: false, Rock: true });
  await expectReadyToDrive(page);
});

/** 100 by 100 tiles of 16 px, parted by a wall with a door of one tile at y = 808. */
const TWO_ROOMS = Array.from({ length: 10_000 }, (_, i) => {
  const [x, y] = [i % 100, Math.floor(i / 100)];
  return Number(x % 99 === 0 || y % 99 === 0 || (x === 50 && y !== 50));
});
const bigMap = (content, tileset = '') =>
  `<map width="100" height="100" tilewidth="16" tileheight="16">${tileset}${content}
  <objectgroup name="Places"><object id="1" name="Spawn" x="40" y="40"><point/></object></objectgroup></map>`;
const bigLayer = (name, cells) =>
  `<layer name="${name}" width="100" height="100"><data encoding="csv">${cells}</data></layer>`;

/** How far east the craft gets from a place. */
const driveEast = (page, from, distance) =>
  page.$eval(
    'nav-sim',
    ({ sim }, from, distance) => {
      sim.setPose({ ...from, heading: 90 });
      sim.moveBy(distance, 0);
      return Math.round(sim.craft.x);
    },
    from,
    distance,
  );

it('gives a craft that fits the doors of a map or a drawing', async () => {
  const page = await openPage();
  const floor = bigLayer('Floor', Array(10_000).fill(1));
  for (const [name, content] of [
    ['walls.tmx', bigMap(floor + bigLayer('Walls', TWO_ROOMS))],
    ['unnamed.tmx', bigMap(floor + bigLayer('Tile Layer 2', TWO_ROOMS))],
    [
      'doors.svg',
      svg(
        1600,
        1600,
        '<path d="M8 8H1592V1592H8ZM808 8V800M808 816V1592" fill="none" stroke="black" stroke-width="16"/>',
      ),
    ],
  ]) {
    await open(page, name, content);
    await expectReadyToDrive(page);
    expect(await driveEast(page, { x: 700, y: 808 }, 200), name).toBe(900);
    expect(await driveEast(page, { x: 700, y: 400 }, 200), name).toBeLessThan(800);
  }
});

it('opens a plan whose rooms are filled with its doors open and its furniture solid', async () => {
  const page = await openPage();
  const rooms = `<rect width="500" height="600" fill="#fde"/>
    <rect x="500" width="500" height="600" style="fill:lightblue"/>`;
  const walls =
    '<path d="M0 0H1000V600H0ZM500 0V250M500 350V600" fill="none" stroke="black" stroke-width="8"/>';
  await open(
    page,
    'flat.svg',
    svg(1000, 600, `${rooms}${walls}<circle cx="800" cy="100" r="30"/>`),
  );
  expect(await textOf(page, '#refusal')).toBe('');
  await expectReadyToDrive(page);
  expect(await driveEast(page, { x: 400, y: 300 }, 200)).toBe(600);
  expect(await driveEast(page, { x: 700, y: 100 }, 200)).toBeLessThan(770);

  await open(page, 'bare.svg', svg(1000, 600, rooms));
  await expectReadyToDrive(page);
});

it('shows a drawing that lies off its page', async () => {
  const page = await openPage();
  await open(page, 'astray.svg', ROOM.replace('<path', '<path transform="translate(-50 90)"'));
  const { x, y } = await poseOf(page, 'nav-sim');
  expect([x > -49 && x < -43, y > 91 && y < 95]).toEqual([true, true]);
  await expectReadyToDrive(page);
});

it('names each file that did not open beside one that did', async () => {
  const page = await openPage();
  const files = [save('first.svg', '<svg><g>'), save('good.svg', ROOM), save('last.geojson', '{"')];
  await drop(page, ...files, save('spare.svg', ROOM));
  await waitForText(page, '#report', 'good.svg');
  expect(await textOf(page, '#refusal')).toMatch(
    /^first\.svg .*cut short.*last\.geojson .*malformed.*spare\.svg .*one map/,
  );
});

it('opens the file that it shows in the playground', async () => {
  const page = await openPage();
  const LINK = '[data-show-markup] > a';
  const hrefOf = () => page.$eval(LINK, ({ href }) => href);
  const describe = (where) =>
    where.$eval('nav-map', ({ sim }) => ({
      walls: sim.view.walls.flatMap(({ lines }) => lines.map(String)),
      radius: sim.settings.radius,
      x: Math.round(sim.craft.x),
    }));
  const expectSameInPlayground = async (...files) => {
    await page.waitForSelector(LINK, { visible: true });
    const before = await hrefOf();
    await drop(page, ...files);
    await page.waitForFunction(
      (link, old) => document.querySelector(link).href !== old,
      {},
      LINK,
      before,
    );
    const shown = await describe(page);
    const playground = await demo(await hrefOf());
    await playground.waitForFunction(
      () => document.querySelector('nav-map')?.sim?.view.walls.length,
    );
    expect(await describe(playground)).toEqual(shown);
    await page.bringToFront();
  };
  await expectSameInPlayground(save('paper.svg', GRAPH_PAPER));
  await expectSameInPlayground(
    save(
      'linked.tmx',
      bigMap(bigLayer('Ground', TWO_ROOMS), '<tileset firstgid="1" source="rock.tsx"/>'),
    ),
    save(
      'rock.tsx',
      '<tileset tilewidth="16" tileheight="16"><tile id="0" class="wall"/></tileset>',
    ),
  );

  const noise = randomBytes(200_000).toString('hex');
  await open(page, 'huge.svg', ROOM.replace('<path', `<desc>${noise}</desc><path`));
  await page.waitForSelector(`${LINK}[href="#"]`);
  await page.click(LINK);
  await waitForText(page, '[data-show-markup] > output', 'too large for a link');
});
