import type { Meta } from '@storybook/web-components-vite';
import { ROW, WALLS, WIDE } from './support/scenery.js';
import { html, storyMaker } from './support/story.js';

export default { title: 'Instruments/nav-controls', component: 'nav-controls' } satisfies Meta;

const story = storyMaker('nav-controls');

/** The world starts paused, just before a bounce. Go through it in steps of 1/60 s, or run it at a quarter of its speed. */
export const Stepping = story(html`
  <nav-sim
    paused
    handling="drift"
    walls="bounce"
    obstacles="${WALLS}"
    style="${ROW}; align-items: start"
  >
    <nav-craft x="525" y="160" heading="65" radius="12" speed="180"></nav-craft>
    <nav-controls rate="0.25" style="width: 100%"></nav-controls>
    <nav-map trail="4" style="${WIDE}"></nav-map>
    <collision-readout fields="position speed distance impact collision"></collision-readout>
  </nav-sim>
`);

/** The arrow keys race against WASD. The table gives places, times and wall hits, and `time-limit` ends the race after 20 s. */
export const Race = story(html`
  <nav-sim heading="90" radius="10" max-speed="160" style="${ROW}; align-items: start">
    <nav-craft label="Arrows" x="60" y="150" key-set="arrows"></nav-craft>
    <nav-craft label="WASD" x="60" y="300" key-set="wasd" color="chocolate"></nav-craft>
    <nav-map click-action="none" contacts="none" style="width: 100%">
      <nav-obstacle circle="280,120 50"></nav-obstacle>
      <nav-obstacle circle="280,330 50"></nav-obstacle>
      <nav-obstacle polygon="450,225 520,150 590,225 520,300"></nav-obstacle>
      <nav-zone label="Finish" rect="700,40 40,370" finish></nav-zone>
    </nav-map>
    <nav-controls time-limit="20" style="width: 100%"></nav-controls>
  </nav-sim>
`);
