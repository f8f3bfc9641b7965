import type { Meta } from '@storybook/web-components-vite';
import { HARBOUR, NEARBY, ROW, WIDE } from './support/scenery.js';
import { html, storyMaker } from './support/story.js';

export default { title: 'Instruments/radar-compass', component: 'radar-compass' } satisfies Meta;

const story = storyMaker('radar-compass');

/** North is up, and the dot is the nearest contact. Drag on the dial, or steer with the keys. */
export const NorthUp = story(html`
  <nav-sim heading="25" radar-range="90" obstacles="${NEARBY}">
    <radar-compass></radar-compass>
  </nav-sim>
`);

/** The dial turns under a fixed needle, so what is ahead of the craft is at the top. */
export const HeadingUp = story(html`
  <nav-sim heading="60" radar-range="90" obstacles="${NEARBY}">
    <radar-compass up="heading" contacts="all"></radar-compass>
  </nav-sim>
`);

/** Every contact in range blinks, faster as the nearest closes in. The ping starts after a click. */
export const FlashAndSound = story(html`
  <nav-sim heading="50" radar-range="90" max-speed="80" obstacles="${NEARBY}" style="${ROW}">
    <radar-compass contacts="all" flash sound></radar-compass>
    <nav-map contacts="all" camera="follow" zoom="2" style="${WIDE}"></nav-map>
  </nav-sim>
`);

/** The walls as a radar sees them, with their shadows, under a turning beam. */
export const OutlinesAndSweep = story(html`
  <nav-sim heading="40" radar-range="260" max-speed="120" style="${ROW}">
    <radar-compass outlines sweep style="width: 340px"></radar-compass>
    <nav-map style="${WIDE}">${HARBOUR}</nav-map>
  </nav-sim>
`);

/** On the rim, a dot shows its contact's bearing, and grows stronger as that closes in. */
export const DotOnTheRim = story(html`
  <nav-sim heading="25" radar-range="90" max-speed="80" obstacles="${NEARBY}" style="${ROW}">
    <radar-compass dot="rim" contacts="all"></radar-compass>
    <nav-map contacts="all" camera="follow" zoom="2" style="${WIDE}"></nav-map>
  </nav-sim>
`);

/** CSS sets the size, and the dial keeps the detail that fits. The controls act on the first. */
export const Sizes = story(html`
  <nav-sim heading="310" radar-range="90" obstacles="${NEARBY}" style="${ROW}; align-items: end">
    <radar-compass style="width: 360px"></radar-compass>
    <radar-compass style="width: 180px"></radar-compass>
    <radar-compass style="width: 96px" readonly></radar-compass>
  </nav-sim>
`);
