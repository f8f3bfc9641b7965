// What a cockpit holds in memory as a live feed goes on, with the page's clock run fast.
// Usage: npm run bench:voyage
import { launchChromium } from '../../scripts/browsers/chromium.js';
import { figure, table } from './report.js';
import { COCKPIT, secondAtSea, standInForSocket } from './sea.js';

const SHIPS = 30;
const MEASURED_HOURS = [1, 6, 12, 24];

/** Runs in the page. */
async function sail(seconds) {
  for (const text of seconds) {
    const now = performance.now() + 1000;
    performance.now = () => now;
    window.bring(text);
    await undefined;
  }
  await new Promise(requestAnimationFrame);
  return document.querySelector('nav-sim').sim.fleet.length - 1;
}

const browser = await launchChromium();
const page = await browser.newPage();
await page.evaluate(standInForSocket);
await page.addScriptTag({ path: 'dist/navdeck.js' });
await page.evaluate((markup) => void (document.body.innerHTML = markup), COCKPIT);
await page.waitForFunction('window.bring');
const devtools = await page.createCDPSession();

const rows = [];
for (let minute = 0; minute < 60 * MEASURED_HOURS.at(-1); minute++) {
  const seconds = Array.from({ length: 60 }, (_, i) => secondAtSea(60 * minute + i, SHIPS));
  const ships = await page.evaluate(sail, seconds);
  const hours = (minute + 1) / 60;
  if (!MEASURED_HOURS.includes(hours)) continue;
  await devtools.send('HeapProfiler.collectGarbage');
  const { JSHeapUsedSize } = await page.metrics();
  rows.push({ Hours: hours, 'Ships shown': ships, 'Heap (MB)': figure(JSHeapUsedSize / 1e6) });
}
table(await browser.version(), rows);
await browser.close();
