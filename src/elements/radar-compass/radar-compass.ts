import type { Simulation } from '../../api/simulation.js';
import { compassPoint, degrees } from '../../draw/figures.js';
import { seenFromCraft } from '../../draw/frame.js';
import type { Frame } from '../../draw/frame.js';
import { StillLayer } from '../../draw/still-layer.js';
import { bearingOf, directionOf } from '../../geometry/angles.js';
import type { Point } from '../../geometry/space.js';
import type { AddOns, Socket } from '../../runtime/element/add-ons.js';
import { Instrument } from '../../runtime/element/instrument.js';
import { FLAG, setting } from '../../runtime/element/setting.js';
import type { Shell } from '../../runtime/element/shell.js';
import { Drag, FINGER_REACH } from '../../runtime/input/drag.js';
import { arrowOf, isTaken } from '../../runtime/input/keyboard.js';
import { describePose } from '../../runtime/speech/descriptions.js';
import { fire } from '../../runtime/world/events.js';
import { paintCompass } from './paint/compass.js';
import type { CompassAddOn } from './paint/compass.js';
import { courseApart } from './paint/pointers.js';
import { nearness } from './paint/scope.js';
import { compassStyles } from './radar-compass.styles.js';

/** Blinks a second at the edge of range and at the hull. Three is the most that WCAG allows. */
const [SLOWEST, FASTEST] = [0.7, 2.9];

function headingAskedFor(event: KeyboardEvent, heading: number): number | undefined {
  if (event.key === 'Home') return 0;
  const step = event.shiftKey && arrowOf(event)?.x;
  return step ? Math.round(heading) + step : undefined;
}

export type CompassSocket = Socket<'radar-compass', RadarCompass, CompassAddOn>;

/**
 * A compass dial that also shows what is in radar range. Click or drag to set the heading.
 *
 * @tag radar-compass
 * @fires {CustomEvent} nav-heading-change - The visitor set the heading here. The detail has `heading`.
 */
export class RadarCompass extends Instrument {
  static override styles = [Instrument.styles, compassStyles];
  /** @internal */
  static override sockets = [...Instrument.sockets, 'radar-compass'];
  static override words = {
    name: 'Radar compass',
    turnHint: 'Shift + ← → to turn by a degree, Home for north',
    courseApart: 'Moving towards {course}.',
  };

  /** Which contacts in radar range to show. */
  @setting(['nearest', 'all']) contacts: 'nearest' | 'all' = 'nearest';
  /** What the top of the dial points to. */
  @setting(['north', 'heading']) up: 'north' | 'heading' = 'north';
  /** Where a contact's dot goes: nearer the hub as it closes in, or on the rim, from faint to dark. */
  @setting(['range', 'rim']) dot: 'range' | 'rim' = 'range';
  /** Paints the walls that a radar would see from the craft, with their shadows, and labels the range rings. */
  @setting(FLAG) outlines = false;
  /** A turning beam with an afterglow. It rests on pause, off screen and under reduced motion. */
  @setting(FLAG) sweep = false;
  /** Contacts blink, faster as the nearest closes in. */
  @setting(FLAG) flash = false;
  /** A ping that quickens as a contact nears and comes from its side. It starts after a gesture. */
  @setting(FLAG) sound = false;

  /** @internal */
  declare readonly addOns: AddOns<CompassAddOn>;
  #isMuted = false;
  readonly #card = new StillLayer();
  /** Counts blinks. It is advanced and not computed from the time, so a new rate makes no jump. */
  #beat = 0;
  #lastTime = 0;
  /** The bearing at the top when a drag began. A dial that turns must not chase the pointer. */
  #dragUp = 0;
  readonly #drag = new Drag(this.surface, {
    grabs: (at) => this.#isOnNeedle(at),
    start: (at) => {
      this.#dragUp = this.up === 'heading' ? (this.surface.craft?.craft.heading ?? 0) : 0;
      return this.#aim(at);
    },
    move: (_, [at]) => this.#aim(at),
  });

  /** Whether the visitor has silenced `sound`. */
  get muted(): boolean {
    return this.#isMuted;
  }

  set muted(muted: boolean) {
    this.#isMuted = muted;
    this.world?.refresh();
  }

  protected override settingChanged(name: string): void {
    this.blinks = this.flash || this.sweep;
    super.settingChanged(name);
  }

  protected paint(given: Frame): boolean {
    const frame = seenFromCraft(given);
    const { sim, pose, time, calm } = frame;
    const contacts = sim.contacts.slice(0, this.contacts === 'all' ? 200 : 1);
    const [nearest] = contacts;
    const strength = nearest ? nearness(frame, nearest) : 0;
    const blinking = !!nearest && this.flash && !calm;
    const seconds = Math.min(0.1, Math.max(0, time - this.#lastTime) / 1000);
    this.#lastTime = time;
    // Out of range the beat only stands still, so that a contact at the edge cannot strobe.
    if (blinking) this.#beat += seconds * (SLOWEST + (FASTEST - SLOWEST) * strength);
    const picture = this.addOns.get('picture')?.(frame, seconds);
    paintCompass(
      frame,
      {
        up: this.up === 'heading' ? pose.heading : 0,
        contacts,
        dot: this.dot,
        lit: !blinking || this.#beat % 1 < 0.55,
        picture,
        addOns: this.addOns.list,
      },
      this.#card,
    );
    const wishes = this.addOns.list.map((each) => each.follow?.(frame));
    return blinking || !!picture?.moves || wishes.includes(true);
  }

  protected override shell(world: Simulation): Shell {
    const sim = this.surface.craft ?? world;
    const { language } = this;
    const { heading } = sim.craft;
    const steers = this.steers && sim.view.craft.steerable;
    const hints = [...(steers ? ['hint'] : []), ...(this.setsPose ? ['turnHint'] : [])];
    const point = sim.view.craft.unknown.heading ? '' : `${compassPoint(language, heading)}. `;
    const course = courseApart(sim);
    const drift =
      course === undefined
        ? ''
        : ` ${language.word('courseApart', { course: degrees(language, course) })}`;
    return {
      description: `${point}${this.describe(sim)}${drift}`,
      hint: hints.map((key) => language.word(key)).join('. '),
      classes: this.setsPose ? 'aims' : '',
      onPointerDown: (event) => this.#drag.begin(event),
      onTouchMove: this.#drag.holdTouch,
      onKeyDown: (event) => {
        const wanted = headingAskedFor(event, sim.craft.heading);
        if (wanted === undefined || isTaken(event) || !this.#setHeading(wanted)) return;
        event.preventDefault();
        this.world?.announcer.say('heading', () => describePose(language, sim));
      },
    };
  }

  /** From near the hub out to its marker on the rim. */
  #isOnNeedle({ x, y }: Point): boolean {
    const { width, height } = this.surface;
    const [dx, dy] = [x - width / 2, y - height / 2];
    const [ux, uy] = directionOf(
      this.up === 'heading' ? 0 : (this.surface.craft?.craft.heading ?? 0),
    );
    return dx * ux + dy * uy > FINGER_REACH && Math.abs(dx * uy - dy * ux) < FINGER_REACH;
  }

  #aim({ x, y }: Point): boolean {
    const { width, height } = this.surface;
    const [dx, dy] = [x - width / 2, y - height / 2];
    // The very centre has no direction, but a drag may start there.
    return Math.hypot(dx, dy) < 3
      ? this.setsPose
      : this.#setHeading(this.#dragUp + bearingOf(dx, dy));
  }

  #setHeading(heading: number): boolean {
    const sim = this.surface.craft;
    if (!sim || !this.setsPose) return false;
    sim.setPose({ heading });
    fire(this, 'nav-heading-change', { heading: sim.craft.heading });
    return true;
  }
}

export default RadarCompass;
