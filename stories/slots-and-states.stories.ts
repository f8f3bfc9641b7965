import type { Meta } from '@storybook/web-components-vite';
import { HARBOUR } from './support/scenery.js';
import { html, storyMaker } from './support/story.js';

/** Slots put your own HTML on an instrument, and `:state()` lets your CSS follow the world. None of these has a script. */
export default { title: 'Guides/Slots and states', component: 'nav-sim' } satisfies Meta;

const story = storyMaker('nav-sim');

/** The `overlay` slot lies over the canvas. The warning shows while something is in radar range. */
export const Overlay = story(html`
  <style>
    .pilotage [slot='overlay'] {
      margin: 12px 12px 0;
      padding: 4px 10px;
      border-radius: 6px;
      background: #14252e;
      color: white;
      pointer-events: none;
    }
    .pilotage .warning {
      background: #a8231c;
    }
    .pilotage:not(:state(near)) .warning {
      display: none;
    }
  </style>
  <nav-sim heading="40" radar-range="70" max-speed="140">
    <nav-map class="pilotage" style="width: 100%">
      ${HARBOUR}
      <p slot="overlay">
        North Harbour, heading <collision-readout inline fields="heading"></collision-readout>
      </p>
      <p slot="overlay" class="warning">Danger close by</p>
    </nav-map>
  </nav-sim>
`);

/** A slot named for a scene replaces that card's text, and the card keeps its button. */
export const StoryOnTheCards = story(html`
  <nav-sim radius="8" turn-rate="250">
    <asteroid-field game waves="2" count="2" style="width: 100%">
      <h2 slot="title">The last mail ship</h2>
      <p slot="title">
        Ceres has had no letters for a year, and two belts of rock lie in the way. Fly with the
        arrow keys and fire with Space.
      </p>
      <p slot="pause">The post can wait.</p>
      <p slot="wave-cleared">One belt is behind you.</p>
      <h2 slot="won">Delivered</h2>
      <p slot="won">All of Ceres is at the dock.</p>
      <h2 slot="game-over">Lost in the post</h2>
      <p slot="game-over">Ceres goes on waiting.</p>
    </asteroid-field>
  </nav-sim>
`);

/** Drive ahead into the quay. The map turns red at its edge, and shakes unless the visitor has asked for reduced motion. */
export const Shake = story(html`
  <style>
    .jolting:state(colliding) {
      outline: 3px solid crimson;
    }
    @media (prefers-reduced-motion: no-preference) {
      .jolting:state(colliding) {
        animation: jolt 0.1s 3;
      }
    }
    @keyframes jolt {
      25% {
        translate: -5px 2px;
      }
      75% {
        translate: 5px -2px;
      }
    }
  </style>
  <nav-sim x="520" y="260" radius="10" max-speed="140">
    <nav-map class="jolting" style="width: 100%">${HARBOUR}</nav-map>
  </nav-sim>
`);
