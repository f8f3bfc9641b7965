import divePage from '../demo/dive.html?raw';
import { ROW, WIDE } from './support/scenery.js';
import { storyMaker } from './support/story.js';

/** `<nav-map blind>` hides the craft. Reach each waypoint by coordinates, heading and radar alone. */
export default { title: 'Showcase/The dive', component: 'nav-map' };

const story = storyMaker('nav-map');

/** The demo's own world, with inline styles in place of the demo's style sheet. */
function demoWorld() {
  const world = new DOMParser().parseFromString(divePage, 'text/html').querySelector('nav-sim');
  world.removeAttribute('class');
  world.setAttribute('style', ROW);
  world.querySelector('nav-map').setAttribute('style', WIDE);
  world.querySelector('collision-readout').setAttribute('style', 'width: 100%');
  return world.outerHTML;
}

/** Turn `blind` off to see where you are. */
export const Cave = story(demoWorld());
