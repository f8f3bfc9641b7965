import { describe, expect, it } from 'vitest';
import { DESKTOP, pass, phone, placeIn, poseOf, stopTime, useDemos } from './demo-support.js';

const demo = useDemos();

/** Opens a game and presses Start. Time then passes only by `pass`. */
async function startGame(name, viewport = DESKTOP) {
  const page = await demo(name, viewport, (page) => page.evaluateOnNewDocument(stopTime));
  const start = await page.waitForSelector('nav-map >>> [part~=start]', { visible: true });
  await (viewport.hasTouch ? start.tap() : start.click());
  await page.$eval('nav-sim', (world) => (world.paused = true));
  return page;
}

/** Each leg is the seconds that it lasts, and the keys that are held for it. */
async function play(page, ...legs) {
  for (const [seconds, ...keys] of legs) {
    for (const key of keys) await page.keyboard.down(key);
    await pass(page, seconds);
    for (const key of keys) await page.keyboard.up(key);
  }
}

const stateOf = (page, id) =>
  page.$eval(`#${id}`, ({ craft: { craft, lives, finish } }) => ({
    x: craft.x,
    y: craft.y,
    lives,
    place: finish?.place,
  }));

const hasState = (page, state) =>
  page.$eval('nav-map', (map, state) => map.matches(`:state(${state})`), state);

describe('the harbour crossing', () => {
  it('is won by waiting for a gap in the traffic', async () => {
    const page = await startGame('harbour.html');
    await play(page, [2], [0.45, 'ArrowRight'], [13, 'ArrowUp']);
    expect(await stateOf(page, 'launch')).toMatchObject({ lives: 3, place: 1 });
    expect(await hasState(page, 'won')).toBe(true);
  });

  it('warns of a ship on a collision course, which then costs a life', async () => {
    const page = await startGame('harbour.html');
    await play(page, [2], [1, 'ArrowUp']);
    expect(await hasState(page, 'danger')).toBe(true);
    const first = await page.$eval('collision-readout >>> [part~=row]', (row) => row.textContent);
    expect(first).toContain('Tanker');
    await play(page, [2, 'ArrowUp']);
    expect(await stateOf(page, 'launch')).toMatchObject({ lives: 2 });
  });

  it('raises the alarm on the shoal, and lets no click move the launch', async () => {
    const page = await startGame('harbour.html');
    const start = await poseOf(page, 'nav-map');
    await page.click('nav-map >>> canvas');
    expect(await poseOf(page, 'nav-map')).toEqual(start);
    await play(page, [0.75, 'ArrowRight']);
    expect(await hasState(page, 'alarm')).toBe(false);
    await play(page, [5, 'ArrowUp']);
    expect(await hasState(page, 'alarm')).toBe(true);
  });
});

describe('the game for two', () => {
  it('keeps Blue at the door until Amber has the key, and places both', async () => {
    const page = await startGame('two-players.html');
    await play(page, [1.5, 'd', 'ArrowRight'], [1.2, 'w', 'ArrowRight']);
    await play(page, [1.45, 'ArrowUp'], [1, 'ArrowRight']);
    expect(await stateOf(page, 'blue')).toMatchObject({ x: expect.closeTo(382, 0), lives: 3 });

    await play(page, [1.1, 'a'], [1, 'w'], [0.9, 'd']);
    await play(page, [0.45, 'ArrowRight'], [1.5, 'ArrowDown']);
    expect(await stateOf(page, 'blue')).toMatchObject({ lives: 3, place: 1 });
    expect(await hasState(page, 'play')).toBe(true);

    await play(page, [0.9, 'a'], [0.8, 's'], [1, 'd'], [0.5, 's'], [1.85, 'd'], [1.5, 's']);
    expect(await stateOf(page, 'amber')).toMatchObject({ lives: 3, place: 2 });
    expect(await hasState(page, 'won')).toBe(true);
  });

  it('takes a life from the one who walks into the lava', async () => {
    const page = await startGame('two-players.html');
    await play(page, [1.3, 'd'], [0.8, 'w'], [1, 'a']);
    expect(await stateOf(page, 'amber')).toMatchObject({ lives: 2 });
    expect(await stateOf(page, 'blue')).toMatchObject({ lives: 3 });
  });

  it('keeps the guard on its beat', async () => {
    const page = await startGame('two-players.html');
    await pass(page, 60);
    const guard = await page.$eval('[label=Guard]', ({ craft: { craft } }) => [
      craft.x,
      craft.speed,
    ]);
    expect(guard).toEqual([expect.closeTo(320), expect.closeTo(110)]);
  });

  it('gives each player buttons on a touch screen', async () => {
    const page = await startGame('two-players.html', phone(390, 844));
    const touchPoints = [
      { id: 0, ...(await placeIn(page, 'nav-map >>> [part~=right]')) },
      { id: 1, ...(await placeIn(page, '[craft-id=blue] >>> [part~=left]')) },
    ];
    const devtools = await page.createCDPSession();
    await devtools.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints });
    await pass(page, 0.25);
    expect((await stateOf(page, 'amber')).x).toBeGreaterThan(70);
    expect((await stateOf(page, 'blue')).x).toBeLessThan(30);
  });
});

it('the lesson steps a fast craft through a wall, and back, and stops it once the test is swept', async () => {
  const page = await demo('lesson.html');
  const press = async (button) => {
    await page.locator(`#steps nav-controls >>> [part~=${button}]`).click();
    return Math.round((await poseOf(page, '#steps')).x);
  };
  expect([await press('step'), await press('step'), await press('step')]).toEqual([100, 160, 220]);
  expect(await page.$('#steps:state(colliding)')).toBeNull();
  expect(await press('step-back')).toBe(160);
  await page.focus('#steps [attribute=detection] >>> select');
  await page.keyboard.press('ArrowUp');
  expect(await press('step')).toBe(182);
  expect(await page.$('#steps:state(colliding)')).not.toBeNull();
  expect([await press('restart'), await press('step')]).toEqual([40, 100]);
});
