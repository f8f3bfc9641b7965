import type { CraftHandle } from '../../api/craft-handle.js';
import type { Simulation } from '../../api/simulation.js';

export const KEY_SETS = ['auto', 'none', 'arrows', 'wasd', 'both'] as const;
export type KeySet = (typeof KEY_SETS)[number];

/** Which craft each half of the keyboard, and each gamepad, steers. */
export class Seats {
  /** Those that are not `auto`. */
  readonly #claims = new Map<CraftHandle, KeySet>();
  readonly #sim: Simulation;

  constructor(sim: Simulation) {
    this.#sim = sim;
  }

  get main(): CraftHandle {
    return this.#sim.craftById(this.#sim.view.craft.id) as CraftHandle;
  }

  claim(craft: CraftHandle, keys: KeySet): void {
    if (keys === 'auto') this.#claims.delete(craft);
    else this.#claims.set(craft, keys);
  }

  keysOf(craft: CraftHandle): KeySet {
    return this.#claims.get(craft) ?? 'auto';
  }

  /** Keys that no craft has claimed go to that of the instrument, or else to the main one. */
  forKeys(half: 'arrows' | 'wasd', shown = this.main): CraftHandle[] {
    const claims = [...this.#claims].filter(([, keys]) => keys === half || keys === 'both');
    if (claims.length) return claims.map(([craft]) => craft);
    return [shown, this.main].filter((craft) => !this.#claims.has(craft)).slice(0, 1);
  }

  /** With several players each has a gamepad, in the fleet's order. Otherwise any steers the craft shown. */
  forGamepad(index: number, shown = this.main): CraftHandle[] {
    const { main } = this;
    const takesKeys = (craft: CraftHandle) => this.#claims.has(craft) || craft === main;
    const players = this.#claims.size ? this.#sim.fleet.filter(takesKeys) : [main];
    const seated = players.filter((craft) => this.keysOf(craft) !== 'none');
    if (seated.length > 1) return seated.slice(index, index + 1);
    return this.keysOf(shown) === 'none' ? seated : [shown];
  }
}
