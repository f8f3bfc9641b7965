import type { Meta } from '@storybook/web-components-vite';
import { HARBOUR, ROW, WIDE } from './support/scenery.js';
import { html, storyMaker } from './support/story.js';

export default {
  title: 'Instruments/collision-readout',
  component: 'collision-readout',
} satisfies Meta;

const story = storyMaker('collision-readout');

const besideMap = (readout: string) => html`
  <nav-sim heading="40" style="${ROW}; align-items: start">
    ${readout}
    <nav-map style="${WIDE}">${HARBOUR}</nav-map>
  </nav-sim>
`;

/** The ten figures. Steer, or drag the craft on the map, and they follow. */
export const AllFigures = story(besideMap(html`<collision-readout></collision-readout>`));

/** A few rows in your own order, in whole metres, with the time to impact. */
export const ChosenFields = story(
  besideMap(
    html`<collision-readout
      fields="speed distance bearing impact"
      unit="m"
      precision="0"
    ></collision-readout>`,
  ),
);

/** Rates for each step of 1/60 s, as a game's code would count them. */
export const PerFrame = story(
  besideMap(
    html`<collision-readout
      fields="position rotation speed acceleration"
      per="frame"
      unit="px"
    ></collision-readout>`,
  ),
);

/** The collision row lights up for as long as the craft touches a wall. */
export const Colliding = story(html`
  <nav-sim
    x="500"
    y="199"
    heading="50"
    radius="10"
    max-speed="120"
    style="${ROW}; align-items: start"
  >
    <collision-readout></collision-readout>
    <nav-map style="${WIDE}">${HARBOUR}</nav-map>
  </nav-sim>
`);
