import type { Meta } from '@storybook/web-components-vite';
import { ROW, WIDE } from './support/scenery.js';
import { html, storyMaker } from './support/story.js';

export default { title: 'World/nav-obstacle', component: 'nav-obstacle' } satisfies Meta;

const story = storyMaker('nav-obstacle');

/** One of each shape. The controls act on the polygon. */
export const EveryShape = story(html`
  <nav-sim>
    <nav-map style="width: 100%">
      <nav-obstacle label="polygon" polygon="80,270 220,250 170,320 230,390 90,380"></nav-obstacle>
      <nav-obstacle label="point" point="110,110"></nav-obstacle>
      <nav-obstacle label="line" line="220,150 340,70"></nav-obstacle>
      <nav-obstacle
        label="polyline"
        polyline="440,140 500,80 570,140 680,80"
        thickness="10"
      ></nav-obstacle>
      <nav-obstacle label="rect" rect="300,300 110,80"></nav-obstacle>
      <nav-obstacle label="circle" circle="510,340 45"></nav-obstacle>
      <nav-obstacle
        label="path"
        path="M610,390 V290 Q680,190 750,290 V390 Z M655,305 h50 v50 h-50 z"
      ></nav-obstacle>
    </nav-map>
  </nav-sim>
`);

/** `as="free"` makes the inside the open water. Try `outline` and `solid`. */
export const Lake = story(html`
  <nav-sim heading="70">
    <nav-map style="width: 100%">
      <nav-obstacle
        as="free"
        path="M90,220 C70,70 270,40 390,100 S720,40 730,210 S560,420 420,360 S110,400 90,220 Z"
      ></nav-obstacle>
      <nav-obstacle label="Islet" circle="560,220 34" color="seagreen"></nav-obstacle>
    </nav-map>
  </nav-sim>
`);

/**
 * The shapes and the world's size come from an SVG file, `demo/floor-plan.svg`. Set `select` or
 * `exclude` to `furniture` or `walls`. The code to copy has the file written into `src`, so that it
 * works from disk.
 */
export const LoadedLevel = story(html`
  <nav-sim x="300" y="250" heading="90" radius="17" radar-range="140" style="${ROW}">
    <nav-map style="${WIDE}"><nav-obstacle src="floor-plan.svg"></nav-obstacle></nav-map>
    <radar-compass contacts="all"></radar-compass>
  </nav-sim>
`);
