import type { Simulation } from '../../api/simulation.js';
import type { Viewpoint } from '../../api/viewpoint.js';
import { compassPoint, degrees } from '../../draw/figures.js';
import { seenFromCraft } from '../../draw/frame.js';
import type { Frame } from '../../draw/frame.js';
import { StillLayer } from '../../draw/still-layer.js';
import { bearingOf, directionOf } from '../../geometry/angles.js';
import type { Point } from '../../geometry/space.js';
import { Speaker } from '../../runtime/audio/speaker.js';
import { MUTE_WORDS, muteButton } from '../../runtime/element/buttons.js';
import { Instrument } from '../../runtime/element/instrument.js';
import type { Shell } from '../../runtime/element/instrument.js';
import { FLAG, setting } from '../../runtime/element/setting.js';
import { Drag, FINGER_REACH } from '../../runtime/input/drag.js';
import { arrowOf, isTaken } from '../../runtime/input/keyboard.js';
import { describePose } from '../../runtime/speech/descriptions.js';
import { fire } from '../../runtime/world/events.js';
import type { World } from '../../runtime/world/world.js';
import { paintCompass } from './paint/compass.js';
import { scanEchoes } from './paint/echoes.js';
import type { Echo } from './paint/echoes.js';
import { courseApart } from './paint/pointers.js';
import { nearness } from './paint/scope.js';
import { Ping } from './ping.js';
import { compassStyles } from './radar-compass.styles.js';

/** Blinks a second at the edge of range and at the hull. Three is the most that WCAG allows. */
const [SLOWEST, FASTEST] = [0.7, 2.9];
/** Degrees a second: a turn in three seconds, much as on a ship. */
const SWEEP_RATE = 120;

function headingAskedFor(event: KeyboardEvent, heading: number): number | undefined {
  if (event.key === 'Home') return 0;
  const step = event.shiftKey && arrowOf(event)?.x;
  return step ? Math.round(heading) + step : undefined;
}

/**
 * A compass dial that also shows what is in radar range. Click or drag to set the heading.
 *
 * @tag radar-compass
 * @fires {CustomEvent} nav-heading-change - The visitor set the heading here. The detail has `heading`.
 */
export class RadarCompass extends Instrument {
  static override styles = [Instrument.styles, compassStyles];
  static override words = {
    name: 'Radar compass',
    turnHint: 'Shift + ← → to turn by a degree, Home for north',
    courseApart: 'Moving towards {course}.',
    ...MUTE_WORDS,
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

  readonly #speaker = new Speaker();
  readonly #ping = new Ping();
  readonly #card = new StillLayer();
  #beam = 0;
  /** What the radar saw at a revision of a world, so that a beam over a still one casts no rays. */
  #scan: { sim: Viewpoint; revision: number; echoes: Echo[][] } | undefined;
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
    return this.#speaker.muted;
  }

  set muted(muted: boolean) {
    this.#speaker.muted = muted;
    this.world?.refresh();
  }

  protected override join(world: World, onLeave: (undo: () => void) => void): void {
    super.join(world, onLeave);
    this.#armSound();
    onLeave(() => this.#speaker.disarm());
  }

  protected override settingChanged(name: string): void {
    this.blinks = this.flash || this.sweep;
    this.#armSound();
    super.settingChanged(name);
  }

  protected paint(given: Frame): boolean {
    const frame = seenFromCraft(given);
    const { sim, pose, time, calm, theme } = frame;
    const contacts = sim.contacts.slice(0, this.contacts === 'all' ? 200 : 1);
    const [nearest] = contacts;
    const strength = nearest ? nearness(frame, nearest) : 0;
    const blinking = !!nearest && this.flash && !calm;
    const seconds = Math.min(0.1, Math.max(0, time - this.#lastTime) / 1000);
    this.#lastTime = time;
    // Out of range the beat only stands still, so that a contact at the edge cannot strobe.
    if (blinking) this.#beat += seconds * (SLOWEST + (FASTEST - SLOWEST) * strength);
    const sweeping = this.sweep && !calm;
    if (sweeping) this.#beam = (this.#beam + seconds * SWEEP_RATE) % 360;
    paintCompass(
      frame,
      {
        up: this.up === 'heading' ? pose.heading : 0,
        contacts,
        dot: this.dot,
        lit: !blinking || this.#beat % 1 < 0.55,
        echoes: this.outlines ? this.#echoesIn(sim) : undefined,
        beam: this.sweep && !theme.reducedMotion ? this.#beam : undefined,
        inMetres: this.outlines && !!this.world?.isInMetres(),
      },
      this.#card,
    );
    const audio = nearest && !this.world?.paused ? this.#speaker.context : undefined;
    if (audio) this.#ping.sound(audio, time, strength, nearest.bearing - pose.heading);
    return blinking || sweeping || !!audio;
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
      tools: this.sound ? muteButton(this, language) : '',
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

  #echoesIn(sim: Viewpoint): Echo[][] {
    const { revision } = sim.view;
    if (this.#scan?.sim !== sim || this.#scan.revision !== revision)
      this.#scan = { sim, revision, echoes: scanEchoes(sim) };
    return this.#scan.echoes;
  }

  #armSound(): void {
    if (this.sound && this.world)
      this.#speaker.arm(this.ownerDocument, () => this.world?.refresh());
    else this.#speaker.disarm();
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
