import type { CraftHandle } from '../../api/craft-handle.js';
import { addToBatch, endBatch, expectVisitor, useClock } from '../../api/hosting.js';
import { Simulation } from '../../api/simulation.js';
import type { UnitSystem } from '../../draw/frame.js';
import type { ThemeName } from '../../draw/look.js';
import type { Projection } from '../../geometry/globe.js';
import { poseBetween } from '../../geometry/poses.js';
import type { Point } from '../../geometry/space.js';
import type { Pose } from '../../sim/types.js';
import { Clock } from '../clock.js';
import { InputRouter } from '../input/input-router.js';
import { Announcer } from '../speech/announcer.js';
import type { Words } from '../speech/language.js';
import { areTagsComing } from '../suppliers.js';
import { relayEvents } from './events.js';
import { LayeredSettings } from './layered-settings.js';
import { announceNews } from './news.js';
import { Playback } from './playback.js';
import { Roster } from './roster.js';
import { Scheduler } from './scheduler.js';
import { ShownPose } from './shown-pose.js';
import { StaleWatch } from './stale-watch.js';

/** What the tags of one simulation share. This is the one stable object that the context carries. */
export class World {
  readonly sim = new Simulation();
  /** @internal */
  readonly clock = new Clock();
  /** @internal */
  readonly roster = new Roster();
  /** @internal Called when a tag has come or gone. */
  readonly rosterListeners = new Set<() => void>();
  /** @internal The feeds that may bring it craft. */
  readonly feeds = new Set<object>();
  /** @internal For each file on its way, the share that has come, and for each that failed, why. */
  readonly downloads = new Map<object, number | string>();
  /** @internal How it lies on the Earth, once a chart or a place in degrees has put it there. */
  findProjection = (): Projection | undefined => undefined;
  /** @internal Whether an alarm waits to be acknowledged. */
  hasAlarm = false;
  /** @internal */
  readonly settings = new LayeredSettings(this.sim);
  /** @internal */
  readonly playback = new Playback(this.sim, this.roster, () => this.refresh());
  /** @internal */
  readonly announcer = new Announcer(this.clock, () => this.roster.lead);
  /** @internal */
  readonly input: InputRouter;
  /** @internal */
  readonly scheduler: Scheduler;
  /** @internal The words that its `<nav-sim>` replaces. */
  words: Words | undefined;
  /** @internal The theme of its instruments, unless they have their own. */
  theme: ThemeName = 'auto';
  /** @internal */
  unitSystem: UnitSystem = 'none';
  /** @internal The id of the craft that the visitor has chosen among the traffic. */
  chosenId: string | undefined;
  /** @internal A circle that maps show in place of the radar's whole range, such as an anchor's. */
  closeUp: (Point & { radius: number }) | undefined;
  readonly #shownPose = new ShownPose(this.sim, this.clock);
  readonly #staleWatch = new StaleWatch(this.sim, this.clock, this.roster);
  #awaited = 0;
  #reportIsDue = false;

  constructor() {
    const { sim, clock, roster, playback } = this;
    const input = new InputRouter({ sim, roster, playback, wake: () => this.scheduler.wake() });
    const scheduler = new Scheduler({
      sim,
      clock,
      roster,
      playback,
      input,
      hasAlarm: () => this.hasAlarm,
      shownPose: this.#shownPose,
    });
    // A world that set out before all of its tags were defined would have another run each time.
    scheduler.holds.add(() => !sim.time && areTagsComing());
    scheduler.holds.add(() => this.#awaited > 0);
    this.input = input;
    this.scheduler = scheduler;
    useClock(sim, () => clock.now());
    expectVisitor(sim, () => roster.canStartGame);
    announceNews(this);
    relayEvents(sim, () => roster.tags);
    sim.on('change', () => {
      // A pause cannot stop fixes from coming, so it holds the picture.
      if (!playback.paused || sim.view.craft.steerable) this.refresh();
    });
  }

  get paused(): boolean {
    return this.playback.paused;
  }

  set paused(paused: boolean) {
    this.playback.paused = paused;
  }

  /** @internal */
  get isLoading(): boolean {
    const statuses = [...this.downloads.values()];
    return this.#awaited > 0 || statuses.some((status) => typeof status === 'number');
  }

  /** @internal Whether its unit is the metre, as it is on a chart. */
  get isInMetres(): boolean {
    return !!this.findProjection();
  }

  /** @internal Where to show the main craft now. It alone glides between its fixes. */
  get pose(): Pose {
    return this.#shownPose.at(this.scheduler.blend);
  }

  /** @internal */
  poseOf(craft: CraftHandle): Pose {
    if (craft.id === this.sim.view.craft.id) return this.pose;
    const { view } = craft;
    return poseBetween(view.space, view.craft.previous, craft.craft, this.scheduler.blend);
  }

  /** Repaints every instrument and renders its text again. */
  refresh(): void {
    this.scheduler.refresh();
  }

  /** @internal Call it when a tag has come or gone. */
  rosterChanged(): void {
    if (!this.roster.instruments.size) this.announcer.stop();
    this.#staleWatch.update();
    for (const listener of this.rosterListeners) listener();
    this.refresh();
  }

  /** @internal A tag's change. All that a script does to tags in one go is judged together. */
  edit<T>(change: () => T): T {
    if (!this.#reportIsDue) {
      this.#reportIsDue = true;
      queueMicrotask(() => {
        this.#reportIsDue = false;
        endBatch(this.sim);
      });
    }
    return addToBatch(this.sim, change);
  }

  /** @internal Simulated time waits for a feature, so that a run is the same by every way of loading. */
  waitFor(arrival: Promise<unknown>): void {
    this.#awaited++;
    void arrival.then(() => {
      this.#awaited--;
      this.refresh();
    });
  }
}
