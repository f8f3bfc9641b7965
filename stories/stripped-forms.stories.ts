import type { Meta } from '@storybook/web-components-vite';
import { HARBOUR, ROW, WALLS } from './support/scenery.js';
import { html, storyMaker } from './support/story.js';

/** `without` takes parts of an instrument away, and `inline` leaves only a readout's figures. The controls act on the map. */
export default { title: 'Guides/Stripped forms', component: 'nav-map' } satisfies Meta;

const story = storyMaker('nav-map');

/** With no frame, each instrument is drawn on the page's own background. They still steer. */
export const BareInstruments = story(html`
  <nav-sim heading="40" radar-range="110" obstacles="${WALLS}" style="${ROW}; max-width: 770px">
    <nav-map without="frame buttons grid scale" style="flex: 1 1 50%"></nav-map>
    <radar-compass without="frame buttons labels" contacts="all"></radar-compass>
    <asteroid-field without="frame buttons grid" style="flex: 1 1 50%"></asteroid-field>
    <collision-readout
      without="frame buttons chart"
      fields="heading speed distance bearing"
    ></collision-readout>
  </nav-sim>
`);

/** One world twice. The first map leaves out the craft, the waypoint and the names. */
export const PlainChart = story(html`
  <nav-sim heading="40" style="${ROW}">
    ${HARBOUR}
    <nav-waypoint label="Berth" x="525" y="105"></nav-waypoint>
    <nav-map
      without="buttons labels waypoints craft"
      readonly
      style="flex: auto; width: 400px"
    ></nav-map>
    <nav-map style="flex: auto; width: 400px"></nav-map>
  </nav-sim>
`);

/** Each figure is a `<collision-readout inline>`. Drag the craft, and the sentence follows. */
export const InASentence = story(html`
  <nav-sim heading="40" style="display: block; max-width: 560px">
    <p style="font: 20px/1.5 Georgia, serif">
      We are heading <collision-readout inline fields="heading"></collision-readout> at
      <collision-readout inline fields="speed" unit="m" precision="0"></collision-readout>, and the
      nearest danger is
      <b><collision-readout inline fields="distance" unit="m"></collision-readout></b> away.
    </p>
    <nav-map style="width: 100%">${HARBOUR}</nav-map>
  </nav-sim>
`);
