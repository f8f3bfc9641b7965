import type { Meta } from '@storybook/web-components-vite';
import { HARBOUR } from './support/scenery.js';
import { html, storyMaker } from './support/story.js';

export default { title: 'World/nav-mark', component: 'nav-mark' } satisfies Meta;

const story = storyMaker('nav-mark');

/** Bands of ever deeper water. They are translucent, so that they suit a light page and a dark one. */
const DEPTHS = `data:image/svg+xml,
  <svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 800 450'>
  <g fill='steelblue' fill-opacity='0.2'>
  <path d='M0,150 Q200,20 420,90 T800,50 V450 H0 Z'/>
  <path d='M0,300 Q200,150 420,220 T800,160 V450 H0 Z'/>
  <path d='M200,450 Q330,300 540,330 T800,280 V450 Z'/>
  </g></svg>`;

/** Follow the plan, and compare it with the trail. A mark blocks nothing, and the radar does not see it. */
export const PlannedPath = story(html`
  <nav-sim x="70" y="210" heading="85" max-speed="120">
    <nav-map trail="30" contacts="none" style="width: 100%">
      <nav-mark
        label="Plan"
        polyline="70,210 330,185 430,250 660,240 730,90"
        thickness="3"
        color="seagreen"
      ></nav-mark>
      <nav-mark label="Call the pilot" point="430,340"></nav-mark>
      ${HARBOUR}
    </nav-map>
  </nav-sim>
`);

/** An `image` fills its `rect` under the world. This one is a data URL, and a file's address works as well. */
export const Picture = story(html`
  <nav-sim heading="120" max-speed="140">
    <nav-map without="grid" style="width: 100%">
      <nav-mark rect="0,0 800,450" image="${DEPTHS}"></nav-mark>
      ${HARBOUR}
    </nav-map>
  </nav-sim>
`);
