// Any tag may be typed at any moment, and the world must follow at once. So the playground has the
// loader fetch them all before it shows anything, by way of a hidden world that has one of each.
import { hiddenWorldOf } from './hidden-world.js';
import { notify, withdraw } from './notices.js';
import { isOwnAttribute, TAGS } from './vocabulary.js';

/** Without these, some tags would report a mistake. */
const NEEDED = { circle: '0,0 1', attribute: 'radius', field: 'speed' };

function sampleOf(name: string) {
  const tag = document.createElement(name);
  for (const [attribute, value] of Object.entries(NEEDED))
    if (isOwnAttribute(name, attribute)) tag.setAttribute(attribute, value);
  return tag;
}

export async function loadTags() {
  const samples = [...TAGS.keys()].filter((name) => name !== 'nav-sim').map(sampleOf);
  const { world, remove } = hiddenWorldOf(samples, ({ message }) => notify('loading', message, {}));
  // An unknown attribute asks for the code that says what a slip may have meant.
  world.toggleAttribute('unknown');
  await Promise.all([world, ...samples].map(navdeck.ready));
  await world.updateComplete;
  await navdeck.ready(world);
  remove();
  withdraw('loading');
}
