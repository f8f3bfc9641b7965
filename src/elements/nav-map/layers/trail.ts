import { paintTrail } from '../../../draw/chart.js';
import type { Crumb } from '../../../draw/chart.js';
import { distanceBetween } from '../../../geometry/points.js';
import type { Simulation } from '../../../sim/index.js';
import { clipped } from './chart.js';

const MOST_CRUMBS = 2000;
/** A steered craft that is put more than this many radii away did not travel there. */
const LONGEST_HOP = 4;

/** Where the craft has been. When it is full it drops every other point, and keeps its length. */
export class Trail {
  #crumbs: Crumb[] = [];
  /** The craft's count of jumps at the last crumb. */
  #jumps = 0;

  readonly layer = clipped(({ frame, viewport }) => paintTrail(frame, viewport, this.#crumbs));

  clear(): void {
    this.#crumbs = [];
  }

  /** Keeps the last `seconds`. */
  record(sim: Simulation, seconds: number): void {
    const { view, settings } = sim;
    if (!view.started || !view.craft.located) return;
    const { time, jumps } = view.craft;
    // A restored snapshot turns time back.
    while (this.#crumbs.length && this.#crumbs[this.#crumbs.length - 1].time > time)
      this.#crumbs.pop();
    const { x, y } = sim.craft;
    const last = this.#crumbs.at(-1);
    if (last && Math.abs(x - last.x) + Math.abs(y - last.y) < settings.radius / 2) return;

    const crumb = { x, y, time, jump: !!last && this.#isBreakAfter(sim, last) };
    const kept = this.#crumbs.findIndex((old) => old.time >= time - seconds);
    this.#crumbs.splice(0, kept < 0 ? this.#crumbs.length : kept);
    this.#crumbs.push(crumb);
    this.#jumps = jumps;
    if (this.#crumbs.length > MOST_CRUMBS) this.#thin();
  }

  #isBreakAfter({ craft, view, settings }: Simulation, last: Crumb): boolean {
    const { loopX, loopY } = view.space;
    const { steerable, previous, jumps } = view.craft;
    const isFar = Math.abs(craft.x - last.x) > loopX / 2 || Math.abs(craft.y - last.y) > loopY / 2;
    if (loopX && isFar) return true;
    // `previous` is where the last move began.
    if (steerable) return distanceBetween(previous, last) > LONGEST_HOP * settings.radius;
    return jumps !== this.#jumps;
  }

  #thin(): void {
    this.#crumbs = this.#crumbs
      .filter((crumb, i, all) => i % 2 === 0 || crumb.jump || all[i + 1]?.jump)
      .slice(-MOST_CRUMBS * 0.75);
  }
}
