import { HARBOUR, WALLS } from './support/scenery.js';
import { html, storyMaker } from './support/story.js';

export default { title: 'Instruments/nav-map', component: 'nav-map' };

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
