import { pathToFileURL } from 'node:url';
import { describe, expect, it } from 'vitest';
import { installFakeClock } from '../support/fake-clock.js';
import { DESKTOP, phone, REFUSED_LOADER, tagsReady } from './demo-support.js';
import { passAndDecide } from './player.js';
import { demoUrl, useBrowser } from './support.js';

const open = useBrowser(REFUSED_LOADER);

/** Runs in the page. Time passes only when the pilot waits, so the dive is quick and repeatable. */
async function passInFrames(seconds) {
  for (let frame = 0; frame < Math.round(seconds * 20); frame++) {
    await window.fakeClock.pass(50);
    await window.fakeClock.frame();
  }
}

it('the dive’s first two levels can be finished from the keyboard and the announcements alone', async () => {
  const page = await open(pathToFileURL('demo/dive.html'), (page) =>
    page.evaluateOnNewDocument(installFakeClock, { frames: 'manual' }),
  );
  await page.screenshot();
  const pass = (seconds) => page.evaluate(passInFrames, seconds);
  const listen = async () => (
    await pass(2),
    page.$eval('nav-map >>> [aria-live]', (region) => region.textContent)
  );
  const hold = async (key, seconds) => {
    await page.keyboard.down(key);
    await pass(seconds);
    await page.keyboard.up(key);
  };

  for (const key of ['Tab', 'Tab', 'Enter']) await page.keyboard.press(key);
  let news = await listen();
  for (let move = 0; move < 200 && !/The Buoy|breached/.test(news); move++) {
    const [heading, distance, bearing, face] =
      /heading (\d+)°.*?(\d+) away, bearing (\d+)°, face (\d+)°/.exec(news).slice(1).map(Number);
    const turn = (((distance < 13 ? face : bearing) - heading + 540) % 360) - 180;
    // The pilot knows the boat: 60° and 42 units a second.
    if (Math.abs(turn) > 3)
      await hold(turn > 0 ? 'ArrowRight' : 'ArrowLeft', Math.max(0.05, Math.abs(turn) / 60));
    else await hold('ArrowUp', Math.min(distance, 120) / 42);
    news = await listen();
  }
  expect(await page.$eval('nav-sim', ({ game }) => game.status)).toMatchObject({
    level: 3,
    score: 9,
    lives: 5,
  });
}, 180_000);

const KEYS = { left: 'ArrowLeft', right: 'ArrowRight', ahead: 'ArrowUp', fire: 'Space' };

/** Each gives the functions that hold some controls, and that press a card's button. */
const HANDS = {
  async keys(page, tag) {
    await page.focus(`${tag} >>> canvas`);
    return {
      set: (name, isDown) => page.keyboard[isDown ? 'down' : 'up'](KEYS[name]),
      goOn: () => page.keyboard.press('Enter'),
    };
  },
  async touch(page, tag) {
    const fingers = new Map();
    const middleOf = async (name) => {
      const { x, y, width, height } = await (
        await page.$(`${tag} >>> [part~=${name}]`)
      ).boundingBox();
      return [x + width / 2, y + height / 2];
    };
    return {
      async set(name, isDown) {
        if (isDown) fingers.set(name, await page.touchscreen.touchStart(...(await middleOf(name))));
        else await fingers.get(name).end();
      },
      goOn: async () => page.touchscreen.tap(...(await middleOf('start'))),
    };
  },
};

describe.each([
  ['arcade.html', 'asteroid-field'],
  ['dive.html', 'nav-map'],
])('%s', (name, tag) => {
  it.each(['keys', 'touch'])(
    'is lost, won and begun again by %s',
    async (input) => {
      const page = await open(demoUrl(name), async (page) => {
        await page.setViewport(input === 'touch' ? phone(390, 844) : DESKTOP);
        await page.evaluateOnNewDocument(installFakeClock, { frames: 'manual', timeouts: false });
        await page.evaluateOnNewDocument(() => localStorage.clear());
      });
      await tagsReady(page);
      await page.screenshot();
      const hands = await HANDS[input](page, tag);

      async function playOut(reckless, dawdling = 0) {
        // An ending first keeps a stray press from starting again.
        await page.evaluate(passAndDecide, 25);
        await new Promise((resolve) => setTimeout(resolve, 1100));
        await hands.goOn();
        let [down, turn] = [[], await page.evaluate(passAndDecide, 1 + dawdling, reckless)];
        expect(turn.status.scene).toBe('play');
        for (let turns = 0; turns < 6000; turns++) {
          const { status, held } = turn;
          for (const each of down) if (!held.includes(each)) await hands.set(each, false);
          for (const each of held) if (!down.includes(each)) await hands.set(each, true);
          if (/won|game-over/.test(status.scene)) break;
          [down, turn] = [held, await page.evaluate(passAndDecide, 1, reckless)];
        }
        return turn.status;
      }

      expect(await playOut(true)).toMatchObject({ scene: 'game-over', lives: 0, level: 1 });
      // A run repeats, so a player who has lost sets out a little later each time.
      let status;
      for (let tries = 0; tries < 8 && status?.scene !== 'won'; tries++) {
        status = await playOut(false, 3 * tries);
      }
      expect(status).toMatchObject({ scene: 'won', level: 3 });
      expect(await playOut(true)).toMatchObject({ scene: 'game-over', level: 1 });
    },
    400_000,
  );
});
