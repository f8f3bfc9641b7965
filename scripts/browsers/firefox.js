import puppeteer from 'puppeteer-core';
import {
  applicationPlaces,
  findProgram,
  programFromVariable,
} from '../../dist/posters/node/find-program.js';
import { VIEWPORT } from './viewport.js';

const PLACES = applicationPlaces({
  macOS: ['Firefox.app/Contents/MacOS/firefox'],
  windows: ['Mozilla Firefox/firefox.exe'],
});

const FINE_POINTER_THAT_HOVERS = 6;

const PREFERENCES = {
  // The tests need no network, so Firefox should not look for one.
  'app.update.enabled': false,
  'browser.region.network.url': '',
  'browser.region.update.enabled': false,
  'dom.push.connection.enabled': false,
  'extensions.systemAddon.update.enabled': false,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'services.settings.server': 'data:,#remote-settings-dummy/v1',

  'general.smoothScroll': false,
  'ui.allPointerCapabilities': FINE_POINTER_THAT_HOVERS,
  'ui.primaryPointerCapabilities': FINE_POINTER_THAT_HOVERS,
};

export function findFirefox() {
  const path =
    programFromVariable('FIREFOX_PATH') ?? findProgram(['firefox-esr', 'firefox'], PLACES);
  if (path) return path;
  throw new Error(
    'Firefox was not found. Install it (Debian: sudo apt-get install firefox-esr), ' +
      'or set FIREFOX_PATH to its executable.',
  );
}

/** Starts a headless Firefox and gives its Puppeteer browser. */
export async function launchFirefox() {
  return puppeteer.launch({
    browser: 'firefox',
    executablePath: findFirefox(),
    defaultViewport: VIEWPORT,
    extraPrefsFirefox: PREFERENCES,
    // Without this, release builds ignore services.settings.server.
    env: { ...process.env, MOZ_REMOTE_SETTINGS_DEVTOOLS: '1' },
  });
}
