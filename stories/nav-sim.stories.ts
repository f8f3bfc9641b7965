import type { Meta } from '@storybook/web-components-vite';
import { NEARBY, ROW, WALLS, WIDE } from './support/scenery.js';
import { html, storyMaker } from './support/story.js';

export default { title: 'World/nav-sim', component: 'nav-sim' } satisfies Meta;

const story = storyMaker('nav-sim');

const MAP_AND_COMPASS = html`
  <nav-map trail="6" style="${WIDE}"></nav-map>
  <radar-compass></radar-compass>
`;

/** Without asteroids the craft moves along its heading, coasts to a stop and slides along walls. */
export const Tank = story(html`
  <nav-sim heading="60" radar-range="90" obstacles="${WALLS}" style="${ROW}"
    >${MAP_AND_COMPASS}</nav-sim
  >
`);

/** Thrust adds to the velocity, walls throw the craft back, and the edges wrap. */
export const DriftAndBounce = story(html`
  <nav-sim
    heading="65"
    handling="drift"
    walls="bounce"
    edges="wrap"
    obstacles="${WALLS}"
    style="${ROW}"
    >${MAP_AND_COMPASS}</nav-sim
  >
`);

/** Collisions are detected and nothing blocks, so the craft can start inside a solid. */
export const Ghost = story(html`
  <nav-sim x="585" y="150" heading="240" walls="ghost" obstacles="${WALLS}" style="${ROW}"
    >${MAP_AND_COMPASS}</nav-sim
  >
`);

/** `for` joins a tag to a world from anywhere in the page. */
export const JoinedById = story(html`
  <nav-sim id="bay" heading="120" radar-range="90" obstacles="${NEARBY}"></nav-sim>
  <div style="${ROW}">
    <radar-compass for="bay" contacts="all"></radar-compass>
    <collision-readout for="bay"></collision-readout>
  </div>
`);

/** `words` replaces what the instruments show and say, and `lang` sets how numbers are written. */
export const Translated = story(html`
  <nav-sim
    lang="de"
    heading="100"
    radar-range="90"
    obstacles="${NEARBY}"
    words='{
      "points": "N NNO NO ONO O OSO SO SSO S SSW SW WSW W WNW NW NNW",
      "heading": "Kurs", "direction": "Richtung", "speed": "Fahrt", "distance": "Abstand",
      "clearance": "Freiraum", "hint": "Mit Pfeiltasten oder WASD steuern"
    }'
    style="${ROW}"
  >
    <radar-compass></radar-compass>
    <collision-readout fields="heading direction speed distance"></collision-readout>
  </nav-sim>
`);
