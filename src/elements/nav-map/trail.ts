import type { Crumb } from '../../draw/chart.js';
import { distanceBetween } from '../../geometry/points.js';
import type { Simulation } from '../../sim/simulation.js';

const MOST_CRUMBS = 2000;

/** Where the craft has been. When it is full it drops every other point, and keeps its length. */
export class Trail {
  crumbs: Crumb[] = [];

  /** Keeps the last `seconds`. */
  record({ model, time: simulated }: Simulation, seconds: number): void {
    // Reading the public craft here would index the obstacles after every single change.
    const { craft, previous, space, settings, handling } = model;
    if (model.unsettled) return;
    const { x, y } = craft;
    const external = handling === 'external';
    if (external && !model.tracker.fixes.length) return;
    const time = external ? model.now / 1000 : simulated;
    const last = this.crumbs.at(-1);
    const [dx, dy] = [Math.abs(x - (last?.x ?? Infinity)), Math.abs(y - (last?.y ?? Infinity))];
    if (dx + dy < settings.radius / 2) return;
    const wrapped = space.loopX > 0 && (dx > space.loopX / 2 || dy > space.loopY / 2);
    // `previous` is where the last move began, so the craft did not travel from a crumb far from it.
    const placed = !external && !!last && distanceBetween(previous, last) > 4 * settings.radius;
    const kept = this.crumbs.findIndex(
      (crumb) => crumb.time >= time - seconds && crumb.time <= time,
    );
    this.crumbs.splice(0, kept < 0 ? this.crumbs.length : kept);
    this.crumbs.push({ x, y, time, jump: wrapped || placed });
    if (this.crumbs.length > MOST_CRUMBS) {
      this.crumbs = this.crumbs
        .filter((crumb, i, all) => i % 2 === 0 || crumb.jump || all[i + 1]?.jump)
        .slice(-MOST_CRUMBS * 0.75);
    }
  }
}
