import type { Meta } from '@storybook/web-components-vite';
import { ROW, WALLS, WIDE } from './support/scenery.js';
import { html, storyMaker } from './support/story.js';

export default { title: 'Instruments/asteroid-field', component: 'asteroid-field' } satisfies Meta;

const story = storyMaker('asteroid-field');

/** Big asteroids split when they meet, and small ones vanish. Click the field, then fly. */
export const Drifting = story(html`
  <nav-sim>
    <asteroid-field style="width: 100%"></asteroid-field>
  </nav-sim>
`);

/** With `bounce` nothing breaks, so the field stays full. */
export const Crowded = story(html`
  <nav-sim seed="7">
    <asteroid-field
      count="14"
      max="14"
      speed="40"
      collisions="bounce"
      style="width: 100%"
    ></asteroid-field>
  </nav-sim>
`);

/** Asteroids bounce off walls, and the ship slides along them. */
export const AmongWalls = story(html`
  <nav-sim seed="3">
    <asteroid-field count="5" max="10" obstacles="${WALLS}" style="width: 100%"></asteroid-field>
  </nav-sim>
`);

/** A hit is a distance less than two radii. These asteroids are `harmless`, so fly into one and watch the test. */
export const HitCircles = story(html`
  <nav-sim radius="12" max-speed="120" radar-range="250">
    <asteroid-field
      hit-circles
      harmless
      speed="20"
      asteroid-radius="22"
      collisions="pass"
      style="width: 100%"
    ></asteroid-field>
  </nav-sim>
`);

/** The ship stays in the middle of a world too large to show, even as it crosses an edge. The map has all of it. */
export const Following = story(html`
  <nav-sim
    width="2400"
    height="1350"
    x="200"
    y="130"
    heading="120"
    style="${ROW}; align-items: start"
  >
    <asteroid-field camera="follow" count="30" max="45" style="${WIDE}"></asteroid-field>
    <nav-map without="buttons grid scale" style="width: 270px"></nav-map>
  </nav-sim>
`);
