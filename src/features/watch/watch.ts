import type { CraftHandle } from '../../api/craft-handle.js';
import type { Language } from '../../draw/frame.js';
import { Speaker } from '../../runtime/audio/speaker.js';
import type { Timer } from '../../runtime/clock.js';
import { perWorld } from '../../runtime/world/per-world.js';
import type { World } from '../../runtime/world/world.js';
import { fixSourceOf } from '../feeds/rules/fix-source.js';
import { promptsOf } from '../prompts/prompts.js';
import type { Prompt } from '../prompts/prompts.js';
import { dangerCauses, distressCauses, lostCause, zoneCauses } from './alarm-causes.js';
import type { Cause } from './alarm-causes.js';
import { KeepAwake } from './keep-awake.js';
import { claimLoudSound } from './session.js';
import { startSiren } from './siren.js';

/** A watch that has had no position after this many ms has lost it. */
const FIRST_FIX = 20_000;
/** At anchor, a cause that still holds this many ms after it was acknowledged rings again. */
const REMINDER = 300_000;
/** More alarms than this at once add nothing. */
const MOST_PENDING = 99;
/** A danger rings again once it will pass half as far off as when it last rang, and nearer by this share of the limit. */
const WORSENING = 0.05;

/**
 * The alarms of a real craft. Their causes are worked out from the present state at every change,
 * and so need no frames. Each sounds when it begins, and stays until it is acknowledged.
 */
class Watch {
  /** The tags that want one kept, and the anchors, which want it for any craft. */
  readonly keepers = new Set<object>();
  readonly anchors = new Set<{ readonly isWatched: boolean }>();
  isSilent = false;
  readonly #pending = new Map<string, Cause>();
  /** The causes that hold, each as it was when it last rang. */
  #rung = new Map<string, Cause>();
  #waitingSince: number | undefined;
  #stopSiren: (() => void) | undefined;
  readonly #speaker = new Speaker();
  readonly #keepAwake = new KeepAwake();
  readonly #timer: Timer;
  readonly #reminder: Timer;
  readonly #world: World;

  constructor(world: World) {
    this.#world = world;
    this.#timer = world.clock.timer(() => this.update());
    this.#reminder = world.clock.timer(() => {
      this.#rung.clear();
      this.update();
    });
    promptsOf(world).sources.add((language) => this.#alarmPrompt(language));
    promptsOf(world).sources.add((language) => this.#soundPrompt(language));
    world.rosterListeners.add(() => this.update());
    world.sim.on('change', () => this.update());
  }

  get isAnchored(): boolean {
    return [...this.anchors].some(({ isWatched }) => isWatched);
  }

  /** Whether it has a zone or a limit to ring for. */
  get isSet(): boolean {
    return this.#hasZone || this.#world.sim.settings.cpaLimit !== undefined;
  }

  acknowledge(): void {
    const { clock } = this.#world;
    if (this.isAnchored && this.#rung.size) this.#reminder.setAt(clock.now() + REMINDER);
    this.#pending.clear();
    this.#show();
  }

  /** Ends the alarms that were an anchor's. Those about ships still wait. */
  standDown(): void {
    this.update();
    for (const [key, { kind }] of this.#pending)
      if ((kind === 'zone' || kind === 'lost') && !this.#rung.has(key)) this.#pending.delete(key);
    this.#show();
  }

  update(): void {
    const { sim } = this.#world;
    const watched = this.#watched;
    const causes = watched.flatMap((craft) => this.#causesFor(craft));
    if (watched.length) causes.push(...distressCauses(sim));
    const before = this.#rung;
    this.#rung = new Map();
    for (const cause of causes) {
      const known = before.get(cause.key);
      const isNews = !known || this.#hasWorsened(known, cause);
      this.#rung.set(cause.key, isNews ? cause : known);
      if (isNews) this.#raise(cause);
    }
    if (!causes.length) this.#reminder.clear();
    const isRewound = this.#isRecorded && !sim.view.craft.located && !causes.length;
    if ((isRewound || !watched.length) && this.#pending.size) this.acknowledge();
    this.#prepareDevice(watched);
    this.#sound();
  }

  get #isRecorded(): boolean {
    return this.#world.playback.recordings.size > 0;
  }

  get #hasZone(): boolean {
    return this.#world.sim.view.zones.some(({ alarm }) => alarm !== 'none');
  }

  /** The main craft, and any that an instrument shows. */
  get #watched(): CraftHandle[] {
    const { roster, input } = this.#world;
    if (!roster.isInPage || !(this.keepers.size || this.anchors.size)) return [];
    const shown = [...roster.instruments].flatMap(({ surface }) => surface.craft ?? []);
    const all = [...new Set([input.seats.main, ...shown])];
    return all.filter(({ handling }) => handling === 'external' || this.anchors.size);
  }

  #causesFor(craft: CraftHandle): Cause[] {
    return [
      ...zoneCauses(craft),
      ...dangerCauses(craft, this.isAnchored),
      ...(this.#isLost(craft) ? [lostCause(craft)] : []),
    ];
  }

  #hasWorsened({ cpa: before }: Cause, { cpa }: Cause): boolean {
    const { cpaLimit = 0 } = this.#world.sim.settings;
    if (before === undefined || cpa === undefined) return false;
    return cpa < before / 2 && before - cpa > WORSENING * cpaLimit;
  }

  #isLost(craft: CraftHandle): boolean {
    const { clock, input } = this.#world;
    const isStale = craft.stale && this.isSet && !this.#isRecorded;
    if (craft !== input.seats.main) return isStale;
    // A receiver on shore never has a position, so a limit alone waits for none.
    const hasFix = craft.view.craft.located && !fixSourceOf(craft)?.isRough;
    const isWaiting = this.#hasZone && !this.#isRecorded && !hasFix;
    this.#waitingSince = isWaiting ? (this.#waitingSince ?? clock.now()) : undefined;
    const lostAt = (this.#waitingSince ?? Infinity) + FIRST_FIX;
    if (!isWaiting) this.#timer.clear();
    else if (clock.now() < lostAt) this.#timer.setAt(lostAt);
    return isStale || clock.now() >= lostAt;
  }

  #raise(cause: Cause): void {
    const hasRoom = this.#pending.size < MOST_PENDING || cause.kind !== 'danger';
    if (hasRoom) this.#pending.set(cause.key, cause);
    this.#world.announcer.say('alarm', cause.describe);
    this.#show();
  }

  #prepareDevice(watched: CraftHandle[]): void {
    const { roster, playback, sim } = this.#world;
    const page = watched.length ? roster.tags.at(0)?.ownerDocument : undefined;
    // A distress may come at any time at sea.
    const mayRing = this.isSet || this.anchors.size || (playback.isLive && sim.view.space.globe);
    if (page && mayRing && !this.isSilent) this.#speaker.arm(page, () => this.#show());
    else this.#speaker.disarm();
    if (page && this.#isAtRealAnchor) this.#keepAwake.hold(page);
    else this.#keepAwake.release();
  }

  get #isAtRealAnchor(): boolean {
    const isReal = this.#watched.some(({ handling }) => handling === 'external');
    return this.isAnchored && isReal && !this.#isRecorded;
  }

  #show(): void {
    this.#world.hasAlarm = this.#pending.size > 0;
    this.#sound();
    this.#world.refresh();
  }

  /** A recording in an article should not beep at its reader for each ship. */
  get #isSoundDue(): boolean {
    return [...this.#pending.values()].some(({ kind }) => kind === 'zone' || !this.#isRecorded);
  }

  #sound(): void {
    const audio = this.#isSoundDue ? this.#speaker.context : undefined;
    // It would stop the visitor's music, so it is not claimed for less.
    claimLoudSound(
      this,
      !this.isSilent && (this.#isAtRealAnchor || (!!audio && !this.#isRecorded)),
    );
    if (audio) this.#stopSiren ??= startSiren(audio);
    else {
      this.#stopSiren?.();
      this.#stopSiren = undefined;
    }
  }

  #alarmPrompt(language: Language): Prompt | undefined {
    const { word } = language;
    const all = [...this.#pending.values()];
    const first = all.findLast(({ kind }) => kind === 'distress') ?? all.at(-1);
    if (!first) return undefined;
    const alarm = first.describe(language);
    const count = all.length - 1;
    return {
      text: count ? word('alarmsMore', { alarm, count }) : alarm,
      button: { name: 'acknowledge', label: word('acknowledge'), act: () => this.acknowledge() },
      urgency: 'alarm',
    };
  }

  /** Any press allows sound. After a reload there may be none, so a live watch asks for one. */
  #soundPrompt({ word }: Language): Prompt | undefined {
    const { sim } = this.#world;
    const looksOut = sim.settings.cpaLimit !== undefined && sim.view.craft.located;
    const isLive = (this.#hasZone || looksOut || this.#pending.size > 0) && !this.#isRecorded;
    if (!isLive || !this.#speaker.isWaiting) return undefined;
    const button = { name: 'sound', label: word('allowSound'), act: () => undefined };
    return { button, urgency: 'press' };
  }
}

export const watchOf = perWorld((world) => new Watch(world));
