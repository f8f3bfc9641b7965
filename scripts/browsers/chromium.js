import puppeteer from 'puppeteer-core';
import { findChromium, NOT_FOUND, QUIET_FLAGS } from '../../dist/posters/node/chromium.js';
import { aptInstall } from './apt-install.js';
import { VIEWPORT } from './viewport.js';

const FLAGS = [
  ...QUIET_FLAGS,
  '--disable-smooth-scrolling',
  // Report a fine pointer that hovers, even on a machine with no mouse.
  '--blink-settings=primaryPointerType=4,availablePointerTypes=4,primaryHoverType=2,availableHoverTypes=2',
];

/** The path of a Chromium-based browser, which is installed first if it must and may be. */
export function ensureChromium() {
  const path = findChromium() ?? (aptInstall(['chromium', 'fonts-dejavu-core']) && findChromium());
  if (!path) throw new Error(NOT_FOUND);
  return path;
}

/** Starts a headless Chromium. Takes Puppeteer's launch options; `args` add to the usual flags. */
export async function launchChromium({ args = [], ...options } = {}) {
  return puppeteer.launch({
    defaultViewport: VIEWPORT,
    ...options,
    executablePath: options.executablePath ?? ensureChromium(),
    args: [...FLAGS, ...args],
  });
}
