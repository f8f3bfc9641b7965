import type { Meta } from '@storybook/web-components-vite';
import { ROW, WALLS, WIDE } from './support/scenery.js';
import { html, storyMaker } from './support/story.js';

/** A tag never throws. It uses what is sound and fires `nav-error`, which the Actions panel shows. */
export default { title: 'Guides/Bad input', component: 'nav-map' } satisfies Meta;

const story = storyMaker('nav-map');

/** The rectangle has no size and `blob` is no shape. The other two are kept. Mend it in `obstacles`. */
export const BadShapeText = story(html`
  <nav-sim>
    <nav-map
      obstacles="line 100,80 300,120; rect 560,100; blob 1,2; circle 220,330 50"
      style="width: 100%"
    ></nav-map>
  </nav-sim>
`);

/** A value out of range or not among the choices is refused, and the default stands. */
export const BadValues = story(html`
  <nav-sim radius="-4" walls="sticky" style="${ROW}">
    <nav-map zoom="0" obstacles="${WALLS}" style="${WIDE}"></nav-map>
    <radar-compass up="sideways"></radar-compass>
  </nav-sim>
`);

/** The map says why the file did not load, and the other obstacles stay. */
export const UnreadableFile = story(html`
  <nav-sim>
    <nav-map obstacles="${WALLS}" style="width: 100%">
      <nav-obstacle src="data:,not a level"></nav-obstacle>
    </nav-map>
  </nav-sim>
`);

/** The map names a world that is not there, and waits. Set `for` to `harbour`. */
export const MissingWorld = story(html`
  <nav-sim id="harbour" heading="40" obstacles="${WALLS}" style="${ROW}">
    <nav-map for="harbor" style="${WIDE}"></nav-map>
    <radar-compass></radar-compass>
  </nav-sim>
`);
