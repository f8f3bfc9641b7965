import type { Meta } from '@storybook/web-components-vite';
import divePage from '../demo/dive.html?raw';
import { ROW, WIDE } from './support/scenery.js';
import { html, storyMaker } from './support/story.js';

/** `<nav-map blind>` hides the craft. Reach each waypoint by coordinates, heading and radar alone. */
export default { title: 'Showcase/The dive', component: 'nav-map' } satisfies Meta;

const story = storyMaker('nav-map');

/** The demo's own world, with inline styles in place of the demo's style sheet. */
function demoWorld() {
  const world = new DOMParser().parseFromString(divePage, 'text/html').querySelector('nav-sim');
  if (!world) throw new Error('dive.html has no <nav-sim>.');
  world.removeAttribute('class');
  world.setAttribute('style', ROW);
  world.querySelector('nav-map')?.setAttribute('style', WIDE);
  world.querySelector('collision-readout')?.setAttribute('style', 'width: 100%');
  return world.outerHTML;
}

/** Turn `blind` off to see where you are. */
export const Cave = story(demoWorld());

/** The mines are `secret`, so only the radar shows them. With `lives="1"` the first hit ends the dive. */
export const Minefield = story(html`
  <nav-sim x="80" y="225" heading="90" radius="8" max-speed="70" radar-range="110" style="${ROW}">
    <nav-map blind lives="1" style="${WIDE}">
      <nav-obstacle rect="0,0 800,90"></nav-obstacle>
      <nav-obstacle rect="0,360 800,90"></nav-obstacle>
      <nav-obstacle secret circle="175,215 14"></nav-obstacle>
      <nav-obstacle secret circle="320,140 14"></nav-obstacle>
      <nav-obstacle secret circle="370,290 14"></nav-obstacle>
      <nav-obstacle secret circle="540,220 14"></nav-obstacle>
      <nav-waypoint label="Clear water" x="720" y="225" radius="30" heading="90"></nav-waypoint>
    </nav-map>
    <radar-compass contacts="all" flash></radar-compass>
    <collision-readout
      fields="position heading distance bearing"
      style="width: 100%"
    ></collision-readout>
  </nav-sim>
`);
