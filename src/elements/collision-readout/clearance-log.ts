import type { Viewpoint } from '../../api/viewpoint.js';
import type { SpaceView } from '../../api/world-view.js';
import { sameValues } from '../../sim/check.js';
import { STRIP_SECONDS } from './strip-chart.js';
import type { Sample } from './strip-chart.js';

const SAMPLE_SECONDS = 0.06;

function clearanceOf(sim: Viewpoint): number | undefined {
  const { x, y, colliding, state } = sim.craft;
  if (colliding || state === 'destroyed') return 0;
  const nearest = sim.view.craft.located ? sim.nearest(x, y) : null;
  return nearest ? Math.max(0, nearest.distance - sim.settings.radius) : undefined;
}

/** The craft's recent clearance. It is kept while nobody looks, so that no collision goes missing. */
export class ClearanceLog {
  samples: Sample[] = [];
  #space: SpaceView | undefined;

  record(sim: Viewpoint): void {
    const { space, craft } = sim.view;
    const { time } = craft;
    const clearance = clearanceOf(sim);
    // A world of another size is another place, with a scale of its own.
    const isElsewhere = !this.#space || !sameValues(space, this.#space);
    this.#space = space;
    if (clearance === undefined || isElsewhere) this.samples = [];
    if (clearance === undefined) return;

    const { samples } = this;
    while (samples.length && samples[0].time <= time - STRIP_SECONDS) samples.shift();
    while (samples.length && samples[samples.length - 1].time >= time) samples.pop();
    // The newest sample is provisional until enough time has passed, unless it is a new touch.
    const [before, last] = samples.slice(-2);
    const isTouch = last?.clearance === 0 && before.clearance > 0;
    if (last && time - before.time < SAMPLE_SECONDS && !isTouch) samples.pop();
    samples.push({ time, clearance });
  }
}
