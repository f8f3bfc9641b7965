import { nearness, paintCompass } from '../../draw/compass.js';
import { compassPoint } from '../../draw/figures.js';
import type { Frame } from '../../draw/frame.js';
import { bearingOf, directionOf } from '../../geometry/angles.js';
import type { Point } from '../../geometry/space.js';
import { toolButton } from '../../runtime/element/buttons.js';
import { Instrument } from '../../runtime/element/instrument.js';
import type { Shell } from '../../runtime/element/instrument.js';
import { FLAG, setting } from '../../runtime/element/setting.js';
import { Drag, FINGER_REACH } from '../../runtime/input/drag.js';
import { arrowOf, isTaken } from '../../runtime/input/keyboard.js';
import { describePose } from '../../runtime/speech/descriptions.js';
import { fire } from '../../runtime/world/events.js';
import type { World } from '../../runtime/world/world.js';
import type { Simulation } from '../../sim/index.js';
import { Ping } from './ping.js';
import { compassStyles } from './radar-compass.styles.js';

/** Blinks a second at the edge of range and at the hull. Three is the most that WCAG allows. */
const [SLOWEST, FASTEST] = [0.7, 2.9];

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
    mute: 'Mute',
    unmute: 'Unmute',
  };

  /** Which contacts in radar range to show. */
  @setting(['nearest', 'all']) contacts: 'nearest' | 'all' = 'nearest';
  /** What the top of the dial points to. */
  @setting(['north', 'heading']) up: 'north' | 'heading' = 'north';
  /** Contacts blink, faster as the nearest closes in. */
  @setting(FLAG) flash = false;
  /** A ping that quickens as a contact nears and comes from its side. It starts after a gesture. */
  @setting(FLAG) sound = false;

  readonly #ping = new Ping();
  /** Counts blinks. It is advanced and not computed from the time, so a new rate makes no jump. */
  #beat = 0;
  #lastTime = 0;
  /** The bearing at the top when a drag began. A dial that turns must not chase the pointer. */
  #dragUp = 0;
  readonly #drag = new Drag(this.surface, {
    grabs: (at) => this.#isOnNeedle(at),
    start: (at) => {
      this.#dragUp = this.up === 'heading' ? (this.sim?.craft.heading ?? 0) : 0;
      return this.#aim(at);
    },
    move: (_, [at]) => this.#aim(at),
  });

  /** Whether the visitor has silenced `sound`. */
  get muted(): boolean {
    return this.#ping.muted;
  }

  set muted(muted: boolean) {
    this.#ping.muted = muted;
    this.world?.refresh();
  }

  protected override join(world: World, onLeave: (undo: () => void) => void): void {
    super.join(world, onLeave);
    this.#armSound();
    onLeave(() => this.#ping.disarm());
  }

  protected override settingChanged(name: string): void {
    this.blinks = this.flash;
    this.#armSound();
    super.settingChanged(name);
  }

  protected paint(frame: Frame): boolean {
    const { sim, pose, time, calm } = frame;
    const contacts = sim.contacts.slice(0, this.contacts === 'all' ? 200 : 1);
    const [nearest] = contacts;
    const strength = nearest ? nearness(frame, nearest) : 0;
    const blinking = !!nearest && this.flash && !calm;
    const seconds = Math.min(0.1, Math.max(0, time - this.#lastTime) / 1000);
    this.#lastTime = time;
    // Out of range the beat only stands still, so that a contact at the edge cannot strobe.
    if (blinking) this.#beat += seconds * (SLOWEST + (FASTEST - SLOWEST) * strength);
    const up = this.up === 'heading' ? pose.heading : 0;
    paintCompass(frame, { up, contacts, lit: !blinking || this.#beat % 1 < 0.55 });
    const pinging =
      nearest &&
      !this.world?.paused &&
      this.#ping.sound(time, strength, nearest.bearing - pose.heading);
    return blinking || pinging === true;
  }

  protected override shell(sim: Simulation): Shell {
    const { language, muted } = this;
    const { heading } = sim.craft;
    const steers = this.steers && sim.view.craft.steerable;
    const hints = [...(steers ? ['hint'] : []), ...(this.setsPose ? ['turnHint'] : [])];
    const speaker = `M2.5 6v4H5l3 3V3L5 6z${muted ? 'M11 6l3.5 4m0-4L11 10' : 'M11 5a4 4 0 0 1 0 6'}`;
    return {
      description: `${compassPoint(language, heading)}. ${this.describe(sim)}`,
      hint: hints.map((key) => language.word(key)).join('. '),
      classes: this.setsPose ? 'aims' : '',
      tools: this.sound
        ? toolButton(
            'mute',
            language.word(muted ? 'unmute' : 'mute'),
            speaker,
            () => (this.muted = !muted),
          )
        : '',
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

  #armSound(): void {
    if (this.sound && this.world) this.#ping.arm(this.ownerDocument, () => this.world?.refresh());
    else this.#ping.disarm();
  }

  /** From near the hub out to its marker on the rim. */
  #isOnNeedle({ x, y }: Point): boolean {
    const { width, height } = this.surface;
    const [dx, dy] = [x - width / 2, y - height / 2];
    const [ux, uy] = directionOf(this.up === 'heading' ? 0 : (this.sim?.craft.heading ?? 0));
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
    const { sim } = this;
    if (!sim || !this.setsPose) return false;
    sim.setPose({ heading });
    fire(this, 'nav-heading-change', { heading: sim.craft.heading });
    return true;
  }
}
