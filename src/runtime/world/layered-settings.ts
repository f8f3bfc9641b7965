import type { Simulation } from '../../api/simulation.js';
import type { Settings } from '../../sim/settings.js';

/** Lays the settings that a `<nav-sim>` states over those that level files suggest, and both over what is assumed. */
export class LayeredSettings {
  #stated: Partial<Settings> = {};
  #suggested: Partial<Settings> = {};
  readonly #assumed = new Map<object, Partial<Settings>>();
  #applied: Record<string, unknown> = {};
  readonly #sim: Simulation;

  constructor(sim: Simulation) {
    this.#sim = sim;
  }

  get stated(): Readonly<Partial<Settings>> {
    return this.#stated;
  }

  /** Defaults that suit a kind of world, such as one on the Earth. `undefined` takes an owner's back. */
  assume(owner: object, settings: Partial<Settings> | undefined): void {
    if (settings) this.#assumed.set(owner, settings);
    else this.#assumed.delete(owner);
    this.#apply();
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
    const assumed: Partial<Settings> = Object.assign({}, ...this.#assumed.values());
    const wanted = { ...assumed, ...this.#suggested };
    // A stated size drops a file's corner. A world on the Earth keeps its middle.
    const cornerFor = (size: number, corner: 'left' | 'top', side: 'width' | 'height') =>
      corner in assumed ? (wanted[corner] ?? 0) + ((wanted[side] ?? 0) - size) / 2 : 0;
    if (width !== undefined) wanted.left = cornerFor(width, 'left', 'width');
    if (height !== undefined) wanted.top = cornerFor(height, 'top', 'height');
    // Half a stated start drops the other half.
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
