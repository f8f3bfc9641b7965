import type { Meta } from '@storybook/web-components-vite';
import { HARBOUR, ROW, WIDE } from './support/scenery.js';
import { html, storyMaker } from './support/story.js';

export default { title: 'World/nav-waypoint', component: 'nav-waypoint' } satisfies Meta;

const story = storyMaker('nav-waypoint');

/** The compass marks the next waypoint. Drive ahead to reach the first, which the controls act on. */
export const Route = story(html`
  <nav-sim x="90" y="210" heading="85" max-speed="140" style="${ROW}">
    <nav-map trail="30" style="${WIDE}">
      ${HARBOUR}
      <nav-waypoint label="Fairway" x="280" y="190"></nav-waypoint>
      <nav-waypoint label="Anchorage" x="460" y="330" radius="30"></nav-waypoint>
      <nav-waypoint label="Open sea" x="710" y="90"></nav-waypoint>
    </nav-map>
    <radar-compass></radar-compass>
  </nav-sim>
`);

/** With `heading`, being there is not enough: the craft must also face east. */
export const WithHeading = story(html`
  <nav-sim x="420" y="320" heading="45" max-speed="100" style="${ROW}">
    <nav-map style="${WIDE}">
      ${HARBOUR}
      <nav-waypoint label="Berth" x="520" y="225" radius="22" heading="90"></nav-waypoint>
    </nav-map>
    <radar-compass></radar-compass>
  </nav-sim>
`);
