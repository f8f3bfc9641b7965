import { WALLS } from './support/scenery.js';
import { html, storyMaker } from './support/story.js';

export default { title: 'Instruments/asteroid-field', component: 'asteroid-field' };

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
