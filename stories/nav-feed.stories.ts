import type { Meta } from '@storybook/web-components-vite';
import { ROW, WIDE } from './support/scenery.js';
import { html, storyMaker } from './support/story.js';

/** These play short recordings that are written into `src`. Give the address of a WebSocket instead, or `geolocation`, to follow a real boat. */
export default { title: 'World/nav-feed', component: 'nav-feed' } satisfies Meta;

const story = storyMaker('nav-feed');

function recording(fixes: object[]) {
  const lines = fixes.map((fix) => JSON.stringify(fix).replaceAll('"', '&quot;'));
  return `data:application/json,[\n${lines.join(',\n')}]`;
}

const every = (seconds: number, count: number, fixAt: (index: number) => object) =>
  Array.from({ length: count }, (_, i) => ({ time: 1000 * seconds * i, ...fixAt(i) }));

const rounded = (degrees: number) => Number(degrees.toFixed(5));

const PASSAGE = recording([
  {
    time: 0,
    id: 'ferry',
    label: 'Ferry',
    latitude: 57.909,
    longitude: 9.02,
    course: 265,
    speed: 6,
  },
  { time: 0, id: 'gannet', label: 'Gannet', latitude: 57.903, longitude: 8.98, speed: 0 },
  ...every(5, 24, (i) => ({
    latitude: rounded(57.9 + 0.00015 * i),
    longitude: 9,
    speed: 3.3,
    course: 0,
  })),
]);

const DRAGGING = recording(
  every(2, 20, (i) => ({
    latitude: rounded(57.9 - 0.00003 * i),
    longitude: rounded(9 + 0.0002 * Math.sin(i / 2)),
  })),
);

/** The ferry will cross ahead. `<nav-controls>` sets the rate and scrubs, and the speed stays true. */
export const Traffic = story(html`
  <nav-sim unit-system="nautical" cpa-limit="370" style="${ROW}">
    <nav-feed loop src="${PASSAGE}"></nav-feed>
    <nav-map camera="follow" contacts="none" trail style="${WIDE}"></nav-map>
    <radar-compass contacts="all"></radar-compass>
    <nav-controls rate="4" style="width: 100%"></nav-controls>
    <collision-readout
      fields="position course speed traffic"
      without="chart"
      style="width: 100%"
    ></collision-readout>
  </nav-sim>
`);

/** Drop the anchor. This boat drags, so the alarm soon sounds, and it stays until it is acknowledged. */
export const AnchorWatch = story(html`
  <nav-sim unit-system="nautical" radar-range="80">
    <nav-feed loop src="${DRAGGING}"></nav-feed>
    <nav-zone anchor radius="20"></nav-zone>
    <nav-map contacts="none" trail style="width: 100%"></nav-map>
  </nav-sim>
`);
