import { prepareStep } from '../../api/hosting.js';
import { MOST_CATCH_UP_MS } from '../../api/simulation.js';
import type { Simulation } from '../../api/simulation.js';
import { STEPS_PER_SECOND } from '../../sim/settings.js';
import type { Clock } from '../clock.js';
import { loopOf } from './loop.js';
import type { Animated, FrameLoop } from './loop.js';
import type { Roster } from './roster.js';
import { showStates, statesOf } from './states.js';

const STEP_MS = 1000 / STEPS_PER_SECOND;
/** Least ms between two renderings of text while the world moves: faster cannot be read. */
const TEXT_INTERVAL = 80;
/** A frame begins no further step after this many ms, so a heavy world slows and the page does not. */
const STEPPING_BUDGET = 10;
/** After a frame whose steps took longer than this many ms, the page gets as long to itself. */
const LONG_STEPS = 50;

/** A wait of fewer ms than this passes unremarked. */
const NOTICED_WAIT = 200;

interface Needs {
  readonly sim: Simulation;
  readonly clock: Clock;
  readonly roster: Roster;
  readonly playback: Readonly<Record<'paused' | 'held' | 'frozen' | 'isLive', boolean>>;
  hasAlarm(): boolean;
  readonly shownPose: { readonly gliding: boolean };
  readonly input: {
    /** Tells whether it needs another frame. */
    poll(): boolean;
    forgetTaps(): void;
  };
}

/** Decides when a world is stepped, painted and put into words. */
export class Scheduler implements Animated {
  /** Whether a frame has been shown. */
  shown = false;
  /** Simulated seconds to a real one. */
  rate = 1;
  /** While any of these gives true, simulated time waits, so that a run is the same on any machine. */
  readonly holds = new Set<() => boolean>();
  /** When it began to wait for a hold or for planning. */
  #waitingSince: number | undefined;
  #loop: FrameLoop | undefined;
  /** The time of the frame before, or undefined after a sleep. */
  #lastFrame: number | undefined;
  #lastText = 0;
  #restUntil = 0;
  #inFrame = false;
  #textIsOld = false;
  #statesAreOld = false;
  readonly #needs: Needs;

  constructor(needs: Needs) {
    this.#needs = needs;
  }

  /** How far the picture lies between the last step's start (0) and its end (1). */
  get blend(): number {
    const isRunning = this.#moving && this.#waitingSince === undefined;
    return isRunning && this.#lastFrame !== undefined ? this.#needs.sim.view.due : 1;
  }

  /** Whether time has been waiting for long enough that the visitor should be told. */
  get isKeptWaiting(): boolean {
    const since = this.#moving ? this.#waitingSince : undefined;
    return since !== undefined && this.#needs.clock.now() - since > NOTICED_WAIT;
  }

  /** Whether it waits for something to arrive, and not for slow work of its own. */
  get isHeld(): boolean {
    return [...this.holds].some((isHolding) => isHolding());
  }

  get #moving(): boolean {
    const { playback, sim } = this.#needs;
    return !playback.paused && !playback.frozen && !sim.still;
  }

  /** Has every instrument painted and its text rendered again. */
  refresh(): void {
    this.#textIsOld = true;
    for (const { surface } of this.#needs.roster.instruments) surface.dirty = true;
    // Reading the craft is work, so it is done once for all the changes that come together.
    if (!this.#statesAreOld) queueMicrotask(() => this.#showStates());
    this.#statesAreOld = true;
    if (this.#inFrame) return;
    this.#renderText();
    this.wake();
  }

  /** Asks for a frame, unless nothing of the world is on screen. */
  wake(): void {
    const page = this.#needs.roster.onScreen?.ownerDocument;
    const loop = page && loopOf(page);
    if (loop !== this.#loop) {
      this.#loop?.sleep(this);
      this.#lastFrame = undefined;
    }
    this.#loop = loop;
    loop?.wake(this);
  }

  frame(time: number): void {
    const { input, roster, clock } = this.#needs;
    if (clock.now() < this.#restUntil) return this.wake();
    const start = clock.now();
    let steppingTime;
    let wantsMore;
    this.#inFrame = true;
    try {
      const polls = input.poll();
      this.#advanceTo(time);
      steppingTime = clock.now() - start;
      const animates = this.#paint(time);
      wantsMore = (polls || animates || this.#moving) && !!roster.onScreen;
    } finally {
      this.#inFrame = false;
    }
    this.shown = true;
    if (steppingTime > LONG_STEPS) this.#restUntil = 2 * clock.now() - start;
    if (this.#textIsOld && (!wantsMore || this.#isTextDue(time))) {
      this.#lastText = time;
      this.#renderText();
    }
    if (wantsMore) this.wake();
    else this.#lastFrame = undefined;
  }

  #advanceTo(time: number): void {
    const { sim, clock, input, playback } = this.#needs;
    // A world that has just woken takes one step, however long it slept.
    const elapsed = this.#lastFrame === undefined ? STEP_MS : time - this.#lastFrame;
    this.#lastFrame = time;
    if (!this.#moving) return input.forgetTaps();
    const deadline = clock.now() + STEPPING_BUDGET;
    const rate = playback.isLive ? 1 : this.rate;
    let steps = 0;
    for (let left = Math.min(elapsed, MOST_CATCH_UP_MS) * rate; left > 0; left -= STEP_MS) {
      if (!this.#isReadyBy(deadline)) break;
      steps += sim.advance(Math.min(left, STEP_MS));
      if (playback.paused || sim.still || (steps && clock.now() > deadline)) break;
    }
    if (steps) input.forgetTaps();
  }

  #isReadyBy(deadline: number): boolean {
    const { sim, clock } = this.#needs;
    const isReady = !this.isHeld && prepareStep(sim, () => clock.now() > deadline);
    this.#waitingSince = isReady ? undefined : (this.#waitingSince ?? clock.now());
    this.#textIsOld ||= !isReady;
    return isReady;
  }

  /** Tells whether any instrument wants to be painted again. */
  #paint(time: number): boolean {
    const { playback, shownPose, roster } = this.#needs;
    const gliding = !playback.paused && shownPose.gliding;
    let again = false;
    for (const { surface } of roster.instruments) {
      if (!surface.visible) continue;
      const mayWait = surface.isUnhurried && this.#moving && !this.#isTextDue(time);
      if ((surface.dirty || this.#moving || gliding) && !mayWait) surface.paint(time);
      // One more frame after a glide shows its very end.
      surface.dirty ||= gliding;
      again ||= surface.dirty;
    }
    return again;
  }

  #isTextDue(time: number): boolean {
    return time - this.#lastText > TEXT_INTERVAL;
  }

  #showStates(): void {
    const { sim, playback, roster, hasAlarm } = this.#needs;
    this.#statesAreOld = false;
    if (!roster.isInPage) return;
    const main = sim.craftById(sim.view.craft.id);
    const statesFor = (craft: typeof main) => statesOf(craft, playback.held, hasAlarm());
    const states = statesFor(main);
    if (roster.host) showStates(roster.host, states);
    for (const tag of roster.instruments) {
      const { craft } = tag.surface;
      showStates(tag, craft === main ? states : statesFor(craft));
    }
  }

  #renderText(): void {
    this.#textIsOld = false;
    for (const tag of this.#needs.roster.instruments) tag.requestUpdate();
  }
}
