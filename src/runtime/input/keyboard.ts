import type { Point } from '../../geometry/space.js';
import { AHEAD, ASTERN, LEFT, RIGHT } from './steering.js';
import type { Command } from './steering.js';

const COMMAND_BY_KEY: Record<string, Command | undefined> = {
  arrowup: AHEAD,
  arrowdown: ASTERN,
  arrowleft: LEFT,
  arrowright: RIGHT,
  w: AHEAD,
  s: ASTERN,
  a: LEFT,
  d: RIGHT,
};

const COMMAND_BY_PLACE: Record<string, Command | undefined> = {
  KeyW: AHEAD,
  KeyS: ASTERN,
  KeyA: LEFT,
  KeyD: RIGHT,
};

const ARROWS: Record<string, Point | undefined> = {
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
};

const targetOf = (event: KeyboardEvent) => event.composedPath()[0] as HTMLElement;

/** Whether a key belongs to the browser, to an input method or to a handler that came first. */
export const isTaken = (event: KeyboardEvent) =>
  event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey || event.isComposing;

/** Which way an arrow key points on the screen. */
export const arrowOf = ({ key }: KeyboardEvent) => ARROWS[key];

/** Names a key so that its release matches its press, whatever Shift has done in between. */
export const keySource = ({ code, key }: KeyboardEvent) => code || key;

/** By place and then by letter, so that WASD works on every layout. */
export const commandOf = ({ key, code }: KeyboardEvent) =>
  COMMAND_BY_PLACE[code] ?? COMMAND_BY_KEY[key.toLowerCase()];

const TRIGGERS: Record<string, 'wasd' | 'arrows' | undefined> = { KeyF: 'wasd', Period: 'arrows' };

/** Whose trigger a key is. Space is the main craft's, unless it is pressing a button. */
export const triggerOf = (event: KeyboardEvent) =>
  event.key === ' ' && !targetOf(event).matches?.('button, summary')
    ? 'main'
    : TRIGGERS[event.code];

/** P, or the key in its place on a layout of another alphabet. */
export const isPauseKey = ({ key, code }: KeyboardEvent) =>
  key.toLowerCase() === 'p' || (code === 'KeyP' && /^[^ -~]$/.test(key));

/** The modal dialog that a key was pressed in, if any. The rest of the page is behind it. */
export const modalOf = (event: KeyboardEvent) =>
  event.composedPath().find((node) => (node as Element).matches?.('dialog:modal')) as
    Element | undefined;

/**
 * For `keys="page"`. It lists what has no use for the keys, and not what has, because a field
 * inside a closed shadow root cannot be told from outside.
 */
export function isFreeForSteering(event: KeyboardEvent): boolean {
  const target = targetOf(event);
  const inert =
    'html, body, dialog, :is(a, button, summary, main, section, article, div):not([role])';
  return !event.shiftKey && !target.isContentEditable && (target.matches?.(inert) ?? true);
}
