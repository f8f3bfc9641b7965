import { setActivityPaused } from '../../api/hosting.js';
import type { Simulation } from '../../api/simulation.js';
import type { Crumb } from '../../draw/craft.js';
import type { Roster } from './roster.js';

/** A feed that plays by its own times. */
export interface Recording {
  /** In seconds. */
  readonly duration: number;
  readonly position: number;
  readonly hasEnded: boolean;
  /** The craft that it gives positions to, if it has any. */
  readonly craftId: string | undefined;
  seek(seconds: number): void;
  /** Where that craft has been in the last so many seconds, with times that count as `position` does. */
  past(seconds: number): Iterable<Crumb>;
}

/** The two pauses: of the world's time, and of a game that is played in it. */
export class Playback {
  /** The editors at work. While there is one, time stands still and nothing steers, and that is no pause. */
  readonly editors = new Set<object>();
  readonly recordings = new Set<Recording>();
  /** While there is one, time is the real world's, which has no rate and cannot be stepped. */
  readonly liveFeeds = new Set<object>();
  #paused = false;
  readonly #sim: Simulation;
  readonly #roster: Roster;
  readonly #onChange: () => void;

  constructor(sim: Simulation, roster: Roster, onChange: () => void) {
    this.#sim = sim;
    this.#roster = roster;
    this.#onChange = onChange;
  }

  get frozen(): boolean {
    return this.editors.size > 0;
  }

  /** Whether a live feed sets the pace, and no recording does. */
  get isLive(): boolean {
    return this.liveFeeds.size > 0 && !this.recordings.size;
  }

  /** Whether the page or the visitor has stopped time. */
  get paused(): boolean {
    return this.#paused;
  }

  set paused(paused: boolean) {
    this.#paused = paused;
    if (this.#roster.host) this.#roster.host.paused = paused;
    this.#onChange();
  }

  /** Whether either pause is on, so that the button offers to resume. */
  get held(): boolean {
    return this.#paused || !!this.#sim.view.activity?.paused;
  }

  /** Whether anything moves without the visitor's doing, or there is a pause to end. */
  get pausable(): boolean {
    if (this.frozen) return false;
    const { handling, view } = this.#sim;
    const coasts = handling === 'drift' || handling === 'external';
    return (
      this.held ||
      !!view.activity?.running ||
      view.scene === 'level' ||
      coasts ||
      view.fleet.length > 1 ||
      !!view.craft.guidance?.isPlanned ||
      view.hasAsteroidField ||
      this.#roster.blinks
    );
  }

  recordingOf(craftId: string): Recording | undefined {
    return [...this.recordings].find((recording) => recording.craftId === craftId);
  }

  /** `byKey` is for the key or the gamepad's button, and not the one on screen. */
  toggle(byKey = false): void {
    const { activity, craft, scene } = this.#sim.view;
    const isUnderWay = activity?.running || scene === 'level';
    if (activity?.paused) setActivityPaused(this.#sim, false);
    else if (isUnderWay && craft.steerable && !this.#paused) setActivityPaused(this.#sim, true);
    // A game's title and ending wait for the fire key, which a paused world would not hear.
    else if (this.#paused || (this.pausable && !(activity?.armed && byKey)))
      this.paused = !this.#paused;
  }

  /** For when nobody is playing any more. */
  pauseActivity(): void {
    const { activity } = this.#sim.view;
    const isOnlyWatched = activity?.runsItself || (this.#roster.isReadOnly && !activity?.armed);
    if (!isOnlyWatched) setActivityPaused(this.#sim, true);
  }
}
