// Any tag may be typed at any moment, and the world must follow at once. So the playground has the
// loader fetch them all before it shows anything.
import { create } from '../page.js';
import { notify, withdraw } from './notices.js';
import { TAGS } from './vocabulary.js';

export async function loadTags() {
  // It stays out of the page, where its empty tags would be mistakes.
  const world = create('nav-sim');
  world.append(...[...TAGS.keys()].map((name) => document.createElement(name)));
  // This asks for what names a slip, which the list of mistakes needs.
  world.setAttribute('misspelt', '');
  const listening = new AbortController();
  const { signal } = listening;
  world.addEventListener('nav-error', ({ detail }) => notify('loading', detail.message, {}), {
    signal,
  });
  await navdeck.ready(world);
  listening.abort();
  withdraw('loading');
}
