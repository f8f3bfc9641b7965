import type { Meta } from '@storybook/web-components-vite';
import { HARBOUR, WALLS } from './support/scenery.js';
import { html, storyMaker } from './support/story.js';

export default { title: 'Instruments/nav-map', component: 'nav-map' } satisfies Meta;

const story = storyMaker('nav-map');

/** The whole world, with a line to the nearest obstacle. Steer with the arrow keys or WASD. */
export const Chart = story(html`
  <nav-sim heading="40">
    <nav-map obstacles="${WALLS}" style="width: 100%"></nav-map>
  </nav-sim>
`);

/** One line to each obstacle in radar range. */
export const AllContacts = story(html`
  <nav-sim heading="40" radar-range="210">
    <nav-map contacts="all" style="width: 100%">${HARBOUR}</nav-map>
  </nav-sim>
`);

/** The view keeps up with the craft, which leaves ten seconds of trail. It can be panned and zoomed. */
export const FollowWithTrail = story(html`
  <nav-sim heading="100" max-speed="140">
    <nav-map camera="follow" zoom="2" trail="10" style="width: 100%">${HARBOUR}</nav-map>
  </nav-sim>
`);

/** The craft rests against the quay. Drive ahead to slide along it. */
export const Collision = story(html`
  <nav-sim x="500" y="199" heading="50" radius="10" max-speed="120">
    <nav-map style="width: 100%">${HARBOUR}</nav-map>
  </nav-sim>
`);

/**
 * Click a place, or choose one with Shift + arrows and press Enter, and the craft finds its way there.
 * A place inside the quay gives `nav-no-route`.
 */
export const ClickToGo = story(html`
  <nav-sim x="90" y="210" heading="90" radius="10" max-speed="140">
    <nav-map click-action="goto" contacts="none" trail="4" style="width: 100%">${HARBOUR}</nav-map>
  </nav-sim>
`);

/** Draw with the tools, and press Try it. The tags change as you draw, and `toMarkup()` gives them. */
export const Editor = story(html`
  <nav-sim handling="walk">
    <nav-map edit style="width: 100%">
      <nav-craft x="100" y="350"></nav-craft>
      <nav-obstacle polyline="500,0 500,175 400,175" thickness="6"></nav-obstacle>
      <nav-obstacle id="door" label="Door" line="500,175 500,275" color="teal"></nav-obstacle>
      <nav-obstacle line="500,275 500,450" thickness="6"></nav-obstacle>
      <nav-zone label="Key" circle="150,100 25" once opens="door"></nav-zone>
      <nav-zone label="Exit" rect="675,175 75,100" finish></nav-zone>
    </nav-map>
  </nav-sim>
`);
