import type { Meta } from '@storybook/web-components-vite';
import { HARBOUR, ROW, WIDE } from './support/scenery.js';
import { html, storyMaker } from './support/story.js';

export default { title: 'World/nav-craft', component: 'nav-craft' } satisfies Meta;

const story = storyMaker('nav-craft');

/** Click the map. The arrow keys steer Ada and WASD steers Ben, and each has a compass. The controls act on Ada. */
export const TwoPlayers = story(html`
  <nav-sim radius="10" max-speed="140" radar-range="120" style="${ROW}">
    <nav-craft id="ada" label="Ada" x="470" y="260" heading="270" key-set="arrows"></nav-craft>
    <nav-craft
      id="ben"
      label="Ben"
      x="330"
      y="190"
      heading="90"
      key-set="wasd"
      color="chocolate"
    ></nav-craft>
    <nav-map trail="4" contacts="none" style="width: 100%">${HARBOUR}</nav-map>
    <radar-compass craft-id="ben" words='{"name": "Compass of Ben"}'></radar-compass>
    <radar-compass craft-id="ada" words='{"name": "Compass of Ada"}'></radar-compass>
  </nav-sim>
`);

/** Five distance sensors fan out from the heading. A script reads the same figures with `craft.sense()`. */
export const Sensors = story(html`
  <nav-sim max-speed="120" style="${ROW}; align-items: start">
    <nav-craft
      x="400"
      y="260"
      heading="60"
      radius="12"
      sensors="-90 -40 0 45 90"
      sensor-range="260"
    ></nav-craft>
    <nav-map contacts="none" style="${WIDE}">${HARBOUR}</nav-map>
    <collision-readout fields="heading speed sensors"></collision-readout>
  </nav-sim>
`);

/**
 * The ferry will pass within the world's `cpa-limit`, so it is a danger and heads the readout's
 * `traffic`. Drive ahead to get clear. The others keep their `speed`, because they drift.
 */
export const Traffic = story(html`
  <nav-sim
    cpa-limit="40"
    tcpa-limit="60"
    edges="wrap"
    radius="8"
    radar-range="160"
    style="${ROW}; align-items: start"
  >
    <nav-craft
      id="ferry"
      label="Ferry"
      x="720"
      y="240"
      heading="270"
      handling="drift"
      speed="10"
    ></nav-craft>
    <nav-craft label="Tug" x="120" y="90" heading="90" handling="drift" speed="14"></nav-craft>
    <nav-craft label="Yacht" x="560" y="400" heading="20" handling="drift" speed="7"></nav-craft>
    <nav-craft main x="330" y="250" max-speed="60"></nav-craft>
    <nav-map contacts="none" style="${WIDE}"></nav-map>
    <collision-readout fields="speed cpa tcpa traffic"></collision-readout>
  </nav-sim>
`);
