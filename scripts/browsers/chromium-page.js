import { puppeteerPage } from './puppeteer-page.js';
import { VIEWPORT } from './viewport.js';

/** Puppeteer applies Shift only to keys named by code, and takes a bare '-' from the keypad. */
function physicalKey(key) {
  if (/^[a-z]$/.test(key)) return `Key${key.toUpperCase()}`;
  return key === '-' ? 'Minus' : key;
}

/** The test page in Chromium, with the commands that only its DevTools protocol offers. */
export async function openChromiumPage(browser) {
  const page = await browser.newPage();
  const devtools = await page.createCDPSession();
  await devtools.send('Emulation.setFocusEmulationEnabled', { enabled: true });

  let features;
  const applyMedia = (media = '') =>
    devtools.send('Emulation.setEmulatedMedia', { media, features });

  // The defaults keep the settings of the developer's own desktop out of the tests.
  function emulateMedia({
    colorScheme = 'light',
    reducedMotion = 'no-preference',
    forcedColors = 'none',
  }) {
    features = [
      { name: 'prefers-color-scheme', value: colorScheme },
      { name: 'prefers-reduced-motion', value: reducedMotion },
      { name: 'forced-colors', value: forcedColors },
    ];
    return applyMedia();
  }

  async function setPixelRatio(deviceScaleFactor) {
    await devtools.send('Emulation.setDeviceMetricsOverride', {
      ...VIEWPORT,
      deviceScaleFactor,
      mobile: false,
    });
    // Unlike a real change of ratio, this one tells no media query. Restating the medium does.
    await applyMedia('screen');
    await applyMedia();
  }

  await emulateMedia({});

  const shared = puppeteerPage(page, physicalKey);
  return {
    ...shared,
    commands: {
      ...shared.commands,
      emulateMedia,
      setPixelRatio,
      emulateTouch: (enabled) =>
        devtools.send('Emulation.setTouchEmulationEnabled', { enabled, maxTouchPoints: 5 }),
      collectGarbage: () => devtools.send('HeapProfiler.collectGarbage'),
    },
  };
}
