import type { Simulation } from '../sim/simulation.js';

/**
 * Between fixes the loop sleeps, so a timer finds them stale. Gives the function that sets the
 * timer afresh or, when the world is not `wanted`, clears it.
 */
export function staleTimer(sim: Simulation): (wanted: unknown) => void {
  const { model } = sim;
  let timer = 0;
  return (wanted) => {
    const fix = model.tracker.fixes.at(-1);
    const { staleAfter } = sim.settings;
    if (timer) clearTimeout(timer);
    timer = 0;
    if (!wanted || !fix || sim.stale || !staleAfter) return;
    const wait = fix.time + staleAfter * 1000 - performance.now();
    timer = setTimeout(() => {
      model.tracker.watch(model);
      model.changed(sim.still);
    }, wait + 1);
  };
}
