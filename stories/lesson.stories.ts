import type { Meta } from '@storybook/web-components-vite';
import { html, storyMaker } from './support/story.js';

/** `<nav-map explain>` draws how the distance to the nearest obstacle is found. Drag the craft or a corner. */
export default { title: 'Showcase/The lesson', component: 'nav-map' } satisfies Meta;

const story = storyMaker('nav-map');

interface Figure {
  x: number;
  y: number;
  heading?: number;
  steps: string;
  obstacles: string;
}

const figure = ({ x, y, heading = 0, steps, obstacles }: Figure) => html`
  <nav-sim
    width="320"
    height="180"
    x="${x}"
    y="${y}"
    heading="${heading}"
    radius="8"
    max-speed="90"
  >
    <nav-map explain steps="${steps}" obstacles="${obstacles}" style="width: 640px"></nav-map>
  </nav-sim>
`;

/** Two legs of a right triangle, and Pythagoras. */
export const ToAPoint = story(
  figure({ x: 90, y: 135, steps: 'distance', obstacles: 'point 230,45' }),
);

/** The distance is the height of a triangle, whose area comes from Heron's formula. */
export const ToALine = story(
  figure({ x: 150, y: 40, steps: 'distance factor', obstacles: 'line 50,145 270,120' }),
);

/** The foot of the height falls beyond the wall, so the wall's end is nearest. */
export const PastTheEnd = story(
  figure({ x: 255, y: 50, steps: 'factor', obstacles: 'line 45,130 180,130' }),
);

/** From `atan2` to a compass reading. */
export const Bearing = story(
  figure({ x: 210, y: 60, steps: 'bearing', obstacles: 'point 90,140' }),
);

/** Drag the craft into the wall to see the push out and the slide. */
export const PushAndSlide = story(
  figure({ x: 140, y: 102, heading: 135, steps: 'collision', obstacles: 'line 25,120 295,95' }),
);

/** The shortest way to the waypoint is a string pulled tight over a circle round each corner. */
export const TheWayRound = story(html`
  <nav-sim width="480" height="270" x="50" y="150" heading="45" radius="25" max-speed="120">
    <nav-map
      explain
      steps="route"
      obstacles="line 160,95 160,205; line 310,0 310,150"
      style="width: 640px"
    ></nav-map>
    <nav-waypoint label="Goal" x="430" y="80"></nav-waypoint>
  </nav-sim>
`);

/** With `y-axis="up"` on the world, y grows northwards, and the angle is first found as in a mathematics class. */
export const YAxisUp = story(html`
  <nav-sim y-axis="up" width="320" height="180" x="80" y="40" radius="8" max-speed="90">
    <nav-map
      explain
      steps="distance bearing"
      obstacles="point 200,130"
      style="width: 640px"
    ></nav-map>
  </nav-sim>
`);

/** Any base times its own height is twice the area. */
export const ThreeHeights = story(
  figure({ x: 130, y: 25, steps: 'heights', obstacles: 'line 65,155 255,155' }),
);

/** The marked digits differ from exact arithmetic on the same three sides. */
export const Stability = story(html`
  <nav-sim width="400" height="100">
    <nav-map explain steps="stability" sides="1e-7 10 10.00000005" style="width: 640px"></nav-map>
  </nav-sim>
`);

/** Each ring is a place that will be tested, and none of them touches the wall. */
export const Tunnelling = story(html`
  <nav-sim width="320" height="140" radius="8" max-speed="3600" detection="sampled" paused>
    <nav-craft x="40" y="70" heading="90" handling="drift" speed="3600"></nav-craft>
    <nav-map
      explain
      steps="tunnelling"
      obstacles="line 190,20 190,120"
      style="width: 640px"
    ></nav-map>
    <nav-controls></nav-controls>
  </nav-sim>
`);

/** Drag the craft into the square, or out of bounds. The arrow is the shortest way back. */
export const PuttingBack = story(html`
  <nav-sim width="320" height="180" x="180" y="75" radius="8" walls="ghost" edges="open">
    <nav-map
      explain
      steps="put-back"
      zoom="0.8"
      obstacles="rect 140,40 100,100"
      style="width: 640px"
    ></nav-map>
  </nav-sim>
`);
