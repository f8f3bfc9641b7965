import type { Meta } from '@storybook/web-components-vite';
import { HARBOUR, ROW, WIDE } from './support/scenery.js';
import { html, storyMaker } from './support/story.js';

export default { title: 'World/nav-zone', component: 'nav-zone' } satisfies Meta;

const story = storyMaker('nav-zone');

/** Walk up to the key with the arrow keys. `once` makes it a pickup, and `opens` names the door by its id. */
export const KeyAndDoor = story(html`
  <nav-sim x="160" y="340" handling="walk" radius="12" max-speed="160">
    <nav-map click-action="none" contacts="none" style="width: 100%">
      <nav-zone label="Key" circle="160,120 24" color="goldenrod" once opens="door"></nav-zone>
      <nav-obstacle rect="420,0 24,170"></nav-obstacle>
      <nav-obstacle id="door" label="Door" rect="424,170 16,110" color="goldenrod"></nav-obstacle>
      <nav-obstacle rect="420,280 24,170"></nav-obstacle>
      <nav-waypoint label="Treasure" x="660" y="225" radius="24"></nav-waypoint>
    </nav-map>
  </nav-sim>
`);

/** An anchor watch: the craft has left its circle, so the alarm is on. Drive ahead to end it, or set `alarm` to `inside`. */
export const Alarm = story(html`
  <nav-sim x="350" y="205" heading="130" radius="8" max-speed="80" style="${ROW}">
    <nav-map contacts="none" style="${WIDE}">
      <nav-zone label="Anchorage" circle="450,290 70" alarm="outside"></nav-zone>
      ${HARBOUR}
    </nav-map>
    <radar-compass></radar-compass>
  </nav-sim>
`);

/** A `finish` makes the world a race against the clock. Steer round the whirlpool, which is `harmful`. */
export const Finish = story(html`
  <nav-sim x="70" y="225" heading="90" radius="9" max-speed="180">
    <nav-map click-action="none" contacts="none" style="width: 100%">
      <nav-zone label="Finish" rect="700,140 50,170" finish></nav-zone>
      <nav-zone label="Whirlpool" circle="230,225 55" harmful></nav-zone>
      <nav-obstacle polygon="380,0 640,0 540,170"></nav-obstacle>
      <nav-obstacle polygon="380,450 640,450 540,280"></nav-obstacle>
    </nav-map>
  </nav-sim>
`);
