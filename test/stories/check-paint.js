import assert from 'node:assert/strict';
import { until } from './watched-page.js';

const INSTRUMENTS = 'radar-compass, nav-map, asteroid-field, collision-readout';

/** A blank or merely filled canvas has one colour, and anything drawn on it adds many. */
function isPainted(instrument) {
  const canvas = instrument.shadowRoot?.querySelector('canvas');
  if (!canvas?.width || !canvas.height || !canvas.clientHeight) return false;
  const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext('2d');
  copy.drawImage(canvas, 0, 0);
  const { data } = copy.getImageData(0, 0, canvas.width, canvas.height);
  return new Set(new Uint32Array(data.buffer)).size > 8;
}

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
