import type { Settings, Simulation } from '../../sim/index.js';

/** Lays the settings that a `<nav-sim>` states over those that level files suggest. */
export class LayeredSettings {
  #stated: Partial<Settings> = {};
  #suggested: Partial<Settings> = {};
  #applied: Record<string, unknown> = {};
  readonly #sim: Simulation;

  constructor(sim: Simulation) {
    this.#sim = sim;
  }

  state(settings: Partial<Settings>): void {
    this.#stated = settings;
    this.#apply();
  }

  suggest(settings: Partial<Settings>): void {
    this.#suggested = settings;
    this.#apply();
  }

  #apply(): void {
    const { width, height, x, y } = this.#stated;
    const wanted = { ...this.#suggested };
    // A stated size drops a file's corner, and half a stated start drops the other half.
    if (width !== undefined) wanted.left = 0;
    if (height !== undefined) wanted.top = 0;
    if (x !== undefined || y !== undefined) Object.assign(wanted, { x, y });
    const before = this.#applied;
    const after: Record<string, unknown> = { ...wanted, ...this.#stated };
    this.#applied = after;
    // Only what has changed, so that a page's own call to `sim.configure` stands.
    const changed = Object.keys({ ...before, ...after }).filter(
      (key) => before[key] !== after[key],
    );
    if (changed.length)
      this.#sim.configure(Object.fromEntries(changed.map((key) => [key, after[key]])));
  }
}
