import type { Meta } from '@storybook/web-components-vite';
import { HARBOUR, ROW, WALLS, WIDE } from './support/scenery.js';
import { html, storyMaker } from './support/story.js';

/** Instruments in one `<nav-sim>` show one world, and any of them steers it. */
export default { title: 'Showcase/Combinations', component: 'nav-sim' } satisfies Meta;

const story = storyMaker('nav-sim');

/** Click an instrument and steer with the arrow keys. Drag on the dial to turn, or on the map to move. */
export const Navigation = story(html`
  <nav-sim heading="40" radar-range="90" style="${ROW}">
    <nav-map trail="4" style="${WIDE}">
      ${HARBOUR}
      <nav-waypoint label="Berth" x="525" y="105" heading="90"></nav-waypoint>
    </nav-map>
    <radar-compass flash></radar-compass>
    <collision-readout style="width: 100%"></collision-readout>
  </nav-sim>
`);

/** The walls show in the field, and the asteroids show on the map, the radar and the readout. */
export const FourInstruments = story(html`
  <nav-sim radar-range="110" obstacles="${WALLS}" style="${ROW}; max-width: 770px">
    <asteroid-field style="flex: 1 1 50%"></asteroid-field>
    <radar-compass contacts="all"></radar-compass>
    <nav-map contacts="all" style="flex: 1 1 50%"></nav-map>
    <collision-readout></collision-readout>
  </nav-sim>
`);

/** Each `<nav-sim>` is a world of its own. The controls act on the first. */
export const TwoWorlds = story(html`
  <div style="${ROW}">
    <nav-sim heading="40" style="${WIDE}">
      <nav-map style="width: 100%">${HARBOUR}</nav-map>
    </nav-sim>
    <nav-sim style="${WIDE}">
      <asteroid-field style="width: 100%"></asteroid-field>
    </nav-sim>
  </div>
`);
