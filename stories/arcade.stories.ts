import type { Meta } from '@storybook/web-components-vite';
import { ROW, WALLS, WIDE } from './support/scenery.js';
import { html, storyMaker } from './support/story.js';

/** `<asteroid-field game>` adds firing, score, lives and waves. It plays by keyboard, touch or gamepad. */
export default { title: 'Showcase/The arcade game', component: 'asteroid-field' } satisfies Meta;

const story = storyMaker('asteroid-field');

const SHIP = 'radius="8" turn-rate="250" acceleration="260" max-speed="280"';

/** Five waves and three lives. The radar and the readout need no wiring. */
export const WithInstruments = story(html`
  <nav-sim ${SHIP} radar-range="160" style="${ROW}">
    <asteroid-field game style="${WIDE}"></asteroid-field>
    <radar-compass contacts="all"></radar-compass>
    <collision-readout
      fields="heading speed position distance bearing impact"
      style="width: 100%"
    ></collision-readout>
  </nav-sim>
`);

/** One life and one wave, among walls that stop shots. */
export const SuddenDeath = story(html`
  <nav-sim ${SHIP}>
    <asteroid-field
      game
      lives="1"
      waves="1"
      count="5"
      obstacles="${WALLS}"
      style="width: 100%"
    ></asteroid-field>
  </nav-sim>
`);
