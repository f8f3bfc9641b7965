import assert from 'node:assert/strict';
import { isPainted } from '../../scripts/browsers/is-painted.js';
import { until } from './watched-page.js';

const INSTRUMENTS = 'radar-compass, nav-map, asteroid-field, collision-readout, nav-controls';

/** Runs in the page. */
function showsFigures({ shadowRoot, fields }) {
  const values = [...shadowRoot.querySelectorAll('[part=value], [part=time]')];
  const isShown = (value) => value.textContent && value.getBoundingClientRect().width > 0;
  // These two fields give a word, such as NNE, and all others a number.
  const figure = /^(direction|collision)$/.test(fields) ? /[a-z]/i : /\d/;
  return values.every(isShown) && values.some(({ textContent }) => figure.test(textContent));
}

/** Every instrument under `root` that has a world is painted, and there is at least one. */
export async function checkPaint(page, root = page) {
  let painted = 0;
  for (const instrument of await root.$$(INSTRUMENTS)) {
    const { name, waits, isText } = await instrument.evaluate((tag) => {
      // An instrument that is off the screen does not paint.
      tag.scrollIntoView({ block: 'center' });
      const isText = tag.matches('nav-controls, collision-readout:is([inline], [without~=chart])');
      return { name: tag.localName, waits: tag.sim === null, isText };
    });
    if (waits) continue;
    await until(page, `<${name}> to be painted`, isText ? showsFigures : isPainted, instrument);
    painted++;
  }
  assert.ok(painted, 'no instrument is painted');
}
