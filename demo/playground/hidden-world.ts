import type { NavErrorDetail } from 'navdeck';
import { create } from '../page.js';

/** Puts tags in a world that nobody sees. It has a root of its own, so `ready` waits for no others. */
export function hiddenWorldOf(tags: Element[], onError: (error: NavErrorDetail) => void) {
  const world = create('nav-sim');
  world.append(...tags);
  world.addEventListener('nav-error', ({ detail }) => onError(detail));
  const host = create('div', { hidden: true });
  host.attachShadow({ mode: 'open' }).append(world);
  document.body.append(host);
  return { world, remove: () => host.remove() };
}
