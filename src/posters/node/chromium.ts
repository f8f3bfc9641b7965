import { applicationPlaces, findProgram, programFromVariable } from './find-program.js';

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

/** With these it asks no server for anything of its own accord. */
export const QUIET_FLAGS = [
  '--disable-gpu',
  '--disable-quic',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  // The address bar's popups and a spare renderer take processor time, and nothing uses them.
  '--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,SpareRendererForSitePerProcess',
  // Chromium cannot start its sandbox as root. Everyone else keeps that protection.
  ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
];

export const NOT_FOUND = `No Chromium, Chrome or Edge was found. Install one:
  Debian   sudo apt-get install chromium
  Ubuntu   sudo snap install chromium
  Fedora   sudo dnf install chromium
  macOS    brew install --cask google-chrome
  Windows  winget install Google.Chrome
or set CHROME_PATH to the executable of one that you have.`;

/** The path of a browser that is built on Chromium. */
export const findChromium = () => programFromVariable('CHROME_PATH') ?? findProgram(NAMES, PLACES);
