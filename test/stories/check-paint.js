import assert from 'node:assert/strict';
import { isPainted } from '../../scripts/browsers/is-painted.js';
import { until } from './watched-page.js';

const INSTRUMENTS = 'radar-compass, nav-map, asteroid-field, collision-readout';

/** Every instrument under `root` that has a world is painted, and there is at least one. */
export async function checkPaint(page, root = page) {
  let painted = 0;
  for (const instrument of await root.$$(INSTRUMENTS)) {
    const { name, waits } = await instrument.evaluate((tag) => {
      // An instrument that is off the screen does not paint.
      tag.scrollIntoView({ block: 'center' });
      return { name: tag.localName, waits: tag.sim === null };
    });
    if (waits) continue;
    await until(page, `<${name}> to be painted`, isPainted, instrument);
    painted++;
  }
  assert.ok(painted, 'no instrument is painted');
}
