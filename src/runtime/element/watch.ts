import type { Language } from '../../draw/frame.js';
import { viewpointOf } from '../../sim/index.js';
import type { CraftHandle } from '../../sim/index.js';
import { startSiren } from '../audio/siren.js';
import { Speaker } from '../audio/speaker.js';
import type { Timer } from '../clock.js';
import { describeAlarm } from '../speech/descriptions.js';
import type { Prompt } from '../world/prompts.js';
import type { World } from '../world/world.js';

/** A watch that has had no position after this many ms has lost it. */
const FIRST_FIX = 20_000;
/** At anchor, a cause that still holds this many ms after it was acknowledged rings again. */
const REMINDER = 300_000;
/** More alarms than this at once add nothing. */
const MOST_PENDING = 99;

interface Alarm {
  describe(language: Language): string;
  isHeard: boolean;
}

const heard = (describe: Alarm['describe']): Alarm => ({ describe, isHeard: true });

/**
 * The alarms of a real craft: a zone's, a danger, and a position that is lost while there is a zone
 * to watch. Each sounds and stays until it is acknowledged. It goes by changes, and needs no frames.
 */
export class Watch {
  /** The tags that want one kept, and of those the anchors, which want it for any craft. */
  readonly keepers = new Set<object>();
  readonly anchors = new Set<object>();
  isSilent = false;
  readonly #pending = new Map<unknown, Alarm>();
  /** The causes that held at the last look. One rings again only after it has ended. */
  #causes = new Map<unknown, Alarm>();
  #waitingSince: number | undefined;
  #stopSiren: (() => void) | undefined;
  readonly #speaker = new Speaker();
  readonly #timer: Timer;
  readonly #reminder: Timer;
  readonly #world: World;

  constructor(world: World) {
    this.#world = world;
    this.#timer = world.clock.timer(() => this.update());
    this.#reminder = world.clock.timer(() => {
      this.#causes.clear();
      this.update();
    });
    world.prompts.sources.add((language) => this.#prompt(language));
    world.rosterListeners.add(() => this.update());
    world.sim.on('change', () => this.update());
    world.sim.on('danger', ({ craftId, obstacle, tcpa }) => {
      if (!tcpa || !this.#watched.some(({ id }) => id === craftId)) return;
      this.#raise(`danger ${obstacle.id}`, {
        describe: (language) =>
          language.word('alarmDanger', { name: obstacle.label ?? obstacle.id }),
        // A recording in an article should not beep at its reader.
        isHeard: !world.playback.recordings.size,
      });
    });
  }

  acknowledge(): void {
    const { clock } = this.#world;
    if (this.anchors.size && this.#causes.size) this.#reminder.setAt(clock.now() + REMINDER);
    this.#pending.clear();
    this.#show();
  }

  update(): void {
    const before = this.#causes;
    const watched = this.#watched;
    this.#causes = new Map(watched.flatMap((craft) => this.#causesFor(craft)));
    for (const [cause, alarm] of this.#causes) if (!before.has(cause)) this.#raise(cause, alarm);
    if (!this.#causes.size) this.#reminder.clear();
    const { sim, playback } = this.#world;
    const isRewound = playback.recordings.size > 0 && !sim.view.craft.located;
    if ((isRewound || !watched.length) && this.#pending.size) this.acknowledge();
    const page = this.#world.roster.tags.at(0)?.ownerDocument;
    const mayRing = this.#hasZone || this.anchors.size || sim.settings.cpaLimit;
    if (page && watched.length && mayRing && !this.isSilent)
      this.#speaker.arm(page, () => this.#show());
    else this.#speaker.disarm();
    this.#sound();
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

  #causesFor(craft: CraftHandle): [unknown, Alarm][] {
    const { view } = viewpointOf(craft);
    // By name, since a zone has a new shape whenever its tag changes.
    const causes = view.alarms.map((zone): [unknown, Alarm] => [
      `${craft.id} ${zone.alarm} ${zone.shape.id} ${zone.shape.label}`,
      heard((language) => describeAlarm(language, zone)),
    ]);
    if (this.#isLost(craft)) causes.push([craft, heard(({ word }) => word('alarmLost'))]);
    return causes;
  }

  #isLost(craft: CraftHandle): boolean {
    const { clock, playback, input } = this.#world;
    const isWatching = this.#hasZone && !playback.recordings.size;
    if (craft !== input.seats.main) return isWatching && craft.stale;
    const isWaiting = isWatching && !viewpointOf(craft).view.craft.located;
    this.#waitingSince = isWaiting ? (this.#waitingSince ?? clock.now()) : undefined;
    const lostAt = (this.#waitingSince ?? Infinity) + FIRST_FIX;
    if (!isWaiting) this.#timer.clear();
    else if (clock.now() < lostAt) this.#timer.setAt(lostAt);
    return isWatching && (craft.stale || clock.now() >= lostAt);
  }

  #raise(cause: unknown, alarm: Alarm): void {
    if (this.#pending.size < MOST_PENDING) this.#pending.set(cause, alarm);
    this.#world.announcer.say('alarm', alarm.describe);
    this.#show();
  }

  #show(): void {
    this.#world.prompts.hasAlarm = this.#pending.size > 0;
    this.#sound();
    this.#world.refresh();
  }

  #sound(): void {
    const isDue = [...this.#pending.values()].some(({ isHeard }) => isHeard);
    const audio = isDue ? this.#speaker.context : undefined;
    if (audio) this.#stopSiren ??= startSiren(audio);
    else {
      this.#stopSiren?.();
      this.#stopSiren = undefined;
    }
  }

  #prompt(language: Language): Prompt | undefined {
    const { word } = language;
    const latest = [...this.#pending.values()].at(-1);
    if (latest) {
      const [alarm, count] = [latest.describe(language), this.#pending.size - 1];
      const button = {
        name: 'acknowledge',
        label: word('acknowledge'),
        act: () => this.acknowledge(),
      };
      return { text: count ? word('alarmsMore', { alarm, count }) : alarm, button, isAlarm: true };
    }
    // Any press allows sound. After a reload there may be none, so a live watch asks for one.
    const { sim, playback } = this.#world;
    const looksOut = !!sim.settings.cpaLimit && sim.view.craft.located;
    const isLive = (this.#hasZone || looksOut) && !playback.recordings.size;
    if (!isLive || !this.#speaker.isWaiting) return undefined;
    return { button: { name: 'sound', label: word('allowSound'), act: () => undefined } };
  }
}
