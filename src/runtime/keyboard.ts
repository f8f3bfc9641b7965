import type { Push } from './steering.js';
import type { World } from './world.js';

export const AHEAD = { thrust: 1 };
export const ASTERN = { thrust: -1 };
export const LEFT = { turn: -1 };
export const RIGHT = { turn: 1 };
export const FIRE = { fire: true };

const PUSHES: Record<string, Push | undefined> = {
  arrowup: AHEAD,
  arrowdown: ASTERN,
  arrowleft: LEFT,
  arrowright: RIGHT,
  w: AHEAD,
  s: ASTERN,
  a: LEFT,
  d: RIGHT,
};

/** Whether a key belongs to the browser, to an input method or to a handler that came first. */
export const isTaken = (event: KeyboardEvent) =>
  event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey || event.isComposing;

/** Which way an arrow key points on the screen. */
export function arrowOf({ key }: KeyboardEvent): { x: number; y: number } | undefined {
  const push = key.startsWith('Arrow') ? PUSHES[key.toLowerCase()] : undefined;
  return push && { x: push.turn ?? 0, y: -(push.thrust ?? 0) };
}

export const keySource = ({ code, key }: KeyboardEvent) => code || key;

export function steerByKey(world: World, event: KeyboardEvent): void {
  if (isTaken(event) || world.keys === 'none') return;
  const key = event.key.toLowerCase();
  const target = event.composedPath()[0] as Element;
  const fires = key === ' ' && world.game && !target.matches?.('button, summary');
  // By letter or by place, so that WASD works on every layout.
  const push = fires
    ? FIRE
    : (PUSHES[key] ?? PUSHES[event.code.replace(/^Key|.*/, '').toLowerCase()]);
  if (key === 'p' && world.pausable) {
    if (!event.repeat) world.togglePause();
  } else if (push && world.sim.handling !== 'external') {
    world.steering.hold(keySource(event), push);
  } else return;
  event.preventDefault();
}

/**
 * For `keys="page"`. It lists what has no use for the keys, and not what has, because a field
 * inside a closed shadow root cannot be told from outside.
 */
export function isFreeForSteering(event: KeyboardEvent): boolean {
  const target = event.composedPath()[0] as HTMLElement;
  const inert =
    'html, body, dialog, :is(a, button, summary, main, section, article, div):not([role])';
  return !event.shiftKey && !target.isContentEditable && (target.matches?.(inert) ?? true);
}
