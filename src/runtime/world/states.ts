import type { CraftHandle } from '../../api/craft-handle.js';
import type { Scene } from '../../sim/types.js';

/** The custom states that a world gives its tags, for a page's CSS. */
const WORLD_STATES = [
  'colliding',
  'near',
  'paused',
  'stale',
  'alarm',
  'danger',
  'destroyed',
  'recovery',
  'title',
  'play',
  'wave-cleared',
  'level',
  'won',
  'game-over',
] as const;

export const isEnding = (scene: Scene) => scene === 'won' || scene === 'game-over';

/** The states that hold now. A paused game has no scene among them. */
export function statesOf(
  craft: CraftHandle | undefined,
  paused: boolean,
  hasAlarm: boolean,
): unknown[] {
  if (!craft) return [];
  const sim = craft;
  const { colliding, state } = sim.craft;
  return [
    colliding && 'colliding',
    sim.contacts.length > 0 && 'near',
    paused && 'paused',
    sim.stale && 'stale',
    (hasAlarm || sim.view.alarms.length > 0) && 'alarm',
    craft.dangers.length > 0 && 'danger',
    state,
    sim.view.scene,
  ];
}

/** In WebKit, a set that nothing holds forgets its states when it is collected, though they still match. */
const stateSets = new WeakMap<HTMLElement, CustomStateSet>();

/** Our tags hand out their internals as often as they are asked. */
export function setState(tag: HTMLElement, name: string, holds: boolean): void {
  const states = stateSets.get(tag) ?? tag.attachInternals().states;
  stateSets.set(tag, states);
  if (holds === states.has(name)) return;
  if (holds) states.add(name);
  else states.delete(name);
}

/** What each tag was last given. Most steps change none of them. */
const shown = new WeakMap<HTMLElement, string>();

export function showStates(tag: HTMLElement, holding: unknown[]): void {
  if (shown.get(tag) === holding.join()) return;
  shown.set(tag, holding.join());
  for (const name of WORLD_STATES) setState(tag, name, holding.includes(name));
}
