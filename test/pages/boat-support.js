import { afterEach, beforeEach, expect } from 'vitest';
import { BoatServer } from './boat-server.js';
import { useBrowser } from './support.js';

/** The browser itself logs each try that finds no server, and each missing file. */
const HARMLESS = ['WebSocket connection', 'Failed to load resource'];

/** Gives each test a `server`, and a function that opens markup from it. */
export function useBoat() {
  const open = useBrowser(HARMLESS);
  const boat = {
    open,
    openMarkup(markup, prepare) {
      boat.server.files['/'] =
        `<!doctype html><meta charset="utf-8"><script src="navdeck.js"></script>${markup}`;
      return open(boat.server.origin, prepare);
    },
  };
  beforeEach(() => (boat.server = new BoatServer()).start());
  afterEach(() => boat.server.stop());
  return boat;
}

/** An `expect` that asks again for a while. Unlike Puppeteer's waiting, it needs no frames. */
export const soon = (read) => expect.poll(read, { timeout: 15_000 });

const textsOf = (page, selector) =>
  page.$$eval(selector, (all) => all.map((one) => one.textContent.replace(/\s+/g, ' ').trim()));

export const figureOf = async (page, field) =>
  (await textsOf(page, `collision-readout >>> [part~=${field}] dd`))[0];

export const promptsOf = async (page) =>
  (await textsOf(page, 'nav-map >>> [part~=prompt] p')).filter(Boolean);

export const trafficOf = (page) =>
  textsOf(page, 'collision-readout >>> [part~=traffic] [part~=row] > *');

/** Puppeteer's own waiting sees no change inside a shadow root. */
export async function findButton(page, name) {
  const find = () => page.$(`nav-map >>> [part~=${name}]`);
  await soon(find).not.toBeNull();
  return find();
}

export const pressButton = async (page, name) => (await findButton(page, name)).click();
