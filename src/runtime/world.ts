import type { Projection } from '../levels/geojson/projection.js';
import type { Game } from '../sim/game.js';
import { STEPS_PER_SECOND } from '../sim/settings.js';
import { Simulation } from '../sim/simulation.js';
import type { Pose } from '../sim/types.js';
import { Announcer } from './announcer.js';
import { relayEvents } from './events.js';
import { connectedGamepads, pollGamepads } from './gamepad.js';
import type { Instrument } from './instrument.js';
import type { Words } from './language.js';
import { LayeredSettings } from './layered-settings.js';
import { sleep, wake } from './loop.js';
import { ShownPose } from './shown-pose.js';
import { staleTimer } from './stale-timer.js';
import { Steering } from './steering.js';

/** Least ms between two renderings of text while the world moves: faster cannot be read. */
const TEXT_INTERVAL = 80;

/** What the tags of one simulation share. This is the one stable object that the context carries. */
export class World {
  readonly sim = new Simulation();
  /** @internal */
  readonly instruments = new Set<Instrument>();
  /** @internal */
  readonly settings = new LayeredSettings(this.sim);
  /** @internal */
  readonly steering = new Steering(this.sim);
  /** @internal */
  readonly announcer: Announcer = new Announcer(this);
  /** @internal Set by a `<nav-sim>`. */
  host: (HTMLElement & { paused: boolean }) | undefined;
  /** @internal */
  keys: 'focus' | 'page' | 'none' = 'focus';
  /** @internal */
  words: Words | undefined;
  /** @internal */
  game: Game | undefined;
  /** @internal How a GeoJSON chart was laid out, once there is one. */
  projection: Projection | undefined;
  /** @internal Files on their way, as the share that has come, or why they failed. */
  readonly loads = new Map<object, number | string>();
  /** @internal Whether a frame has been shown. */
  shown = false;
  #hasGamepad = false;
  #paused = false;
  #lastFrame = 0;
  #lastText = 0;
  #inFrame = false;
  #textIsOld = false;
  readonly #setStaleTimer = staleTimer(this.sim);
  readonly #pose = new ShownPose(this.sim);

  constructor() {
    const { sim } = this;
    // Fixes are timed by the real clock, which runs on while the loop sleeps.
    sim.model.clock = () => performance.now();
    sim.on('change', () => {
      this.#pose.noteFix();
      this.#watchForStale();
      if (!(this.#paused && sim.handling === 'external')) this.refresh();
    });
    relayEvents(sim, () => [...this.instruments, ...(this.host ? [this.host] : [])]);
  }

  get paused(): boolean {
    return this.#paused;
  }

  set paused(paused: boolean) {
    this.#paused = paused;
    if (this.host) this.host.paused = paused;
    this.refresh();
  }

  /** @internal Whether anything moves without the visitor's doing. */
  get pausable(): boolean {
    return (
      this.sim.handling !== 'tank' ||
      this.sim.model.asteroids.fields.length > 0 ||
      this.#some((tag) => tag.blinks)
    );
  }

  /** @internal */
  get visible(): boolean {
    return this.#some((tag) => tag.surface.visible);
  }

  /** @internal Whether the visitor's keys and gamepad go to this world. */
  get attended(): boolean {
    return this.keys === 'page' || this.#some((tag) => tag.matches(':focus-within'));
  }

  /** @internal The instrument that carries what a world needs once: its live region and pause button. */
  get lead(): Instrument | undefined {
    const weight = (tag: Instrument) => tag.prominence + (tag.surface.width ? 9 : 0);
    return [...this.instruments].sort((a, b) => weight(b) - weight(a))[0];
  }

  /** @internal The instrument that gets the touch controls when no map or field takes them. */
  get helm(): Instrument | undefined {
    return [...this.instruments]
      .filter((tag) => !tag.readonly)
      .sort((a, b) => b.prominence - a.prominence)[0];
  }

  /** @internal Gamepads send no events, so one that is found is polled while the world is attended. */
  lookForGamepads(): void {
    this.#hasGamepad = this.attended && connectedGamepads().length > 0;
    if (this.#hasGamepad) this.wake();
  }

  /** @internal The visitor has turned to something else. */
  lookAway(): void {
    this.steering.releaseAll();
    this.game?.pause();
  }

  /** @internal */
  togglePause(): void {
    const { game } = this;
    if (game?.status.scene === 'pause') game.resume();
    else if (game && this.sim.model.rules?.flying && !this.#paused) game.pause();
    else if (this.pausable) this.paused = !this.#paused;
  }

  /** Repaints every instrument and renders its text again. */
  refresh(): void {
    this.#textIsOld = true;
    for (const tag of this.instruments) tag.surface.dirty = true;
    if (this.#inFrame) return;
    this.#renderText();
    this.wake();
  }

  /** @internal Asks for a frame, unless nothing of the world is on screen. */
  wake(): void {
    if (this.visible) return wake(this);
    sleep(this);
    this.#lastFrame = 0;
    if (this.instruments.size) return;
    this.announcer.stop();
    this.#watchForStale();
  }

  /** @internal */
  get blend(): number {
    return this.#paused || this.sim.still || !this.#lastFrame ? 1 : this.sim.model.due;
  }

  /** @internal */
  get pose(): Pose {
    return this.#pose.at(this.blend);
  }

  /** @internal */
  frame(time: number): boolean {
    const { sim, steering } = this;
    const isMoving = () => !this.#paused && !sim.still;
    let wanted = false;
    this.#inFrame = true;
    try {
      const polling = this.#hasGamepad && this.attended && this.#some((tag) => tag.steers);
      if (polling) wanted = this.#hasGamepad = pollGamepads(this);
      // A world that has just woken takes one step, however long it slept.
      const elapsed = this.#lastFrame
        ? Math.max(0, time - this.#lastFrame)
        : 1000 / STEPS_PER_SECOND;
      this.#lastFrame = time;
      if (!isMoving() || sim.advance(elapsed)) steering.forgetTaps();
      const gliding = !this.#paused && this.#pose.gliding;
      for (const { surface } of this.instruments) {
        if (!surface.visible) continue;
        if (surface.dirty || isMoving() || gliding) surface.paint(time);
        // One more frame after a glide shows its very end.
        surface.dirty ||= gliding;
        wanted ||= surface.dirty;
      }
    } finally {
      this.#inFrame = false;
    }
    this.shown = true;
    wanted = (wanted || isMoving()) && this.visible;
    if (this.#textIsOld && (!wanted || time - this.#lastText > TEXT_INTERVAL)) {
      this.#lastText = time;
      this.#renderText();
    }
    if (!wanted) this.#lastFrame = 0;
    return wanted;
  }

  #some(test: (tag: Instrument) => boolean): boolean {
    for (const tag of this.instruments) if (test(tag)) return true;
    return false;
  }

  #renderText(): void {
    this.#textIsOld = false;
    for (const tag of this.instruments) tag.requestUpdate();
  }

  #watchForStale(): void {
    this.#setStaleTimer(this.instruments.size || this.host?.isConnected);
  }
}
