import { checkFixes, nextStaleAt } from '../../api/hosting.js';
import type { Simulation } from '../../api/simulation.js';
import type { Clock, Timer } from '../clock.js';
import type { Roster } from './roster.js';

/** Between fixes the loop sleeps, so a timer finds that they have stopped. */
export class StaleWatch {
  readonly #timer: Timer;
  readonly #sim: Simulation;
  readonly #roster: Roster;

  constructor(sim: Simulation, clock: Clock, roster: Roster) {
    this.#sim = sim;
    this.#roster = roster;
    this.#timer = clock.timer(() => {
      checkFixes(sim);
      this.update();
    });
    sim.on('change', () => this.update());
  }

  /** A world that has left the page keeps no timer. */
  update(): void {
    const staleAt = nextStaleAt(this.#sim);
    if (staleAt !== undefined && this.#roster.isInPage) this.#timer.setAt(staleAt);
    else this.#timer.clear();
  }
}
