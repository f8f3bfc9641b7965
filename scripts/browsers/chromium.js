import puppeteer from 'puppeteer-core';
import { aptInstall } from './apt-install.js';
import { applicationPlaces, findProgram, programFromVariable } from './find-program.js';
import { VIEWPORT } from './viewport.js';

const NAMES = [
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome',
  'microsoft-edge',
];

const PLACES = applicationPlaces({
  macOS: [
    'Chromium.app/Contents/MacOS/Chromium',
    'Google Chrome.app/Contents/MacOS/Google Chrome',
    'Microsoft Edge.app/Contents/MacOS/Microsoft Edge',
  ],
  windows: [
    'Chromium/Application/chrome.exe',
    'Google/Chrome/Application/chrome.exe',
    'Microsoft/Edge/Application/msedge.exe',
  ],
});

const FLAGS = [
  '--disable-gpu',
  '--disable-quic',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-smooth-scrolling',
  // The address bar's popups and a spare renderer take processor time, and no test uses them.
  '--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,SpareRendererForSitePerProcess',
  // Report a fine pointer that hovers, even on a machine with no mouse.
  '--blink-settings=primaryPointerType=4,availablePointerTypes=4,primaryHoverType=2,availableHoverTypes=2',
];

const NOT_FOUND = `No Chromium, Chrome or Edge was found, and none could be installed. Install one:
  Debian   sudo apt-get install chromium
  Ubuntu   sudo snap install chromium
  Fedora   sudo dnf install chromium
  macOS    brew install --cask google-chrome
  Windows  winget install Google.Chrome
or set CHROME_PATH to the executable of one that you have.`;

/** The path of a Chromium-based browser, which is installed first if it must and may be. */
export function ensureChromium() {
  const find = () => findProgram(NAMES, PLACES);
  const path =
    programFromVariable('CHROME_PATH') ??
    find() ??
    (aptInstall(['chromium', 'fonts-dejavu-core']) && find());
  if (!path) throw new Error(NOT_FOUND);
  return path;
}

/** Starts a headless Chromium. Takes Puppeteer's launch options; `args` add to the usual flags. */
export async function launchChromium({ args = [], ...options } = {}) {
  // Chromium cannot start its sandbox as root. Everyone else keeps that protection.
  const sandbox = process.getuid?.() === 0 ? ['--no-sandbox'] : [];
  return puppeteer.launch({
    defaultViewport: VIEWPORT,
    ...options,
    executablePath: options.executablePath ?? ensureChromium(),
    args: [...FLAGS, ...sandbox, ...args],
  });
}
