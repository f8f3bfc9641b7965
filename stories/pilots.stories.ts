import type { Meta } from '@storybook/web-components-vite';
import { HARBOUR, ROW, WIDE } from './support/scenery.js';
import { html, storyMaker } from './support/story.js';

/** A craft with a `pilot` steers itself round the obstacles. */
export default { title: 'Showcase/Pilots', component: 'nav-craft' } satisfies Meta;

const story = storyMaker('nav-craft');

/** The craft stops on its last waypoint, facing as asked, and sends `nav-arrive`. The compass's diamond is the course to steer. */
export const Waypoints = story(html`
  <nav-sim radius="10" max-speed="70" style="${ROW}; align-items: start">
    <nav-craft x="80" y="400" pilot="waypoints">
      <nav-waypoint label="Fairway" x="370" y="250"></nav-waypoint>
      <nav-waypoint label="Berth" x="540" y="100" heading="90"></nav-waypoint>
    </nav-craft>
    <nav-map contacts="none" trail="10" style="width: 100%">${HARBOUR}</nav-map>
    <radar-compass></radar-compass>
    <collision-readout fields="speed next eta xte"></collision-readout>
  </nav-sim>
`);

/** After its last waypoint, a patrol begins again with the first. */
export const Patrol = story(html`
  <nav-sim radius="10" max-speed="110">
    <nav-craft x="90" y="210" heading="90" pilot="patrol">
      <nav-waypoint x="690" y="110"></nav-waypoint>
      <nav-waypoint x="690" y="390"></nav-waypoint>
      <nav-waypoint x="90" y="330"></nav-waypoint>
    </nav-craft>
    <nav-map contacts="none" style="width: 100%">${HARBOUR}</nav-map>
  </nav-sim>
`);

/** Click the map and flee with the arrow keys. The controls act on the chaser, whose `chase` is the id of your craft. */
export const Chase = story(html`
  <nav-sim radius="10" style="${ROW}; align-items: start">
    <nav-craft
      label="Chaser"
      color="chocolate"
      x="80"
      y="400"
      max-speed="60"
      pilot="chase"
      chase="runner"
    ></nav-craft>
    <nav-craft
      id="runner"
      label="Runner"
      main
      x="540"
      y="100"
      heading="90"
      max-speed="140"
    ></nav-craft>
    <nav-map click-action="none" contacts="none" style="${WIDE}">${HARBOUR}</nav-map>
    <collision-readout fields="speed traffic"></collision-readout>
  </nav-sim>
`);
