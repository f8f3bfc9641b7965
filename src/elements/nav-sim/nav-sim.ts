import { ContextProvider } from '@lit/context';
import { css, html } from 'lit';
import { reconnect, worldContext } from '../../runtime/connection.js';
import { WORDS } from '../../runtime/language.js';
import type { Words } from '../../runtime/language.js';
import { NavElement } from '../../runtime/nav-element.js';
import { FLAG, setting, TEXT } from '../../runtime/setting.js';
import { ShapeSource } from '../../runtime/shape-source.js';
import { World } from '../../runtime/world.js';
import { DEFAULTS, SETTING_RULES as RULES } from '../../sim/settings.js';
import type { Simulation } from '../../sim/simulation.js';

/**
 * One world, shared by the tags inside it and by those that name it with `for`.
 *
 * @tag nav-sim
 * @slot - Instruments, obstacles, waypoints and any other content.
 */
export class NavSim extends NavElement {
  static override styles = css`
    :host(:not([hidden])) {
      display: block;
    }
  `;

  static override get observedAttributes(): string[] {
    return [...super.observedAttributes, 'id'];
  }

  /** The world's width in units. If it is not given, a loaded file decides. */
  @setting(RULES.width) width: number = DEFAULTS.width;
  /** The world's height in units. If it is not given, a loaded file decides. */
  @setting(RULES.height) height: number = DEFAULTS.height;
  /** Where the craft starts, by default at the centre. A change moves it there. */
  @setting(RULES.x) x: number | undefined = undefined;
  /** Where the craft starts. y grows downwards. */
  @setting(RULES.y) y: number | undefined = undefined;
  /** The heading at the start, in degrees clockwise from north. */
  @setting(RULES.heading) heading: number = DEFAULTS.heading;
  /** The craft's radius. */
  @setting(RULES.radius) radius: number = DEFAULTS.radius;
  /** Units per second. */
  @setting(RULES.maxSpeed) maxSpeed: number = DEFAULTS.maxSpeed;
  /** Units per second, per second. A tank also coasts to a stop at this rate. */
  @setting(RULES.acceleration) acceleration: number = DEFAULTS.acceleration;
  /** Degrees per second. */
  @setting(RULES.turnRate) turnRate: number = DEFAULTS.turnRate;
  /** How far the radar sees, from the craft's centre. */
  @setting(RULES.radarRange) radarRange: number = DEFAULTS.radarRange;
  /** What the world's edges do. `auto` is `wrap` with an asteroid field, and otherwise `clamp`. */
  @setting(RULES.edges) edges: 'auto' | 'clamp' | 'wrap' | 'open' = 'auto';
  /** How the craft moves. `auto` is `drift` with an asteroid field, and otherwise `tank`. */
  @setting(RULES.handling) handling: 'auto' | 'tank' | 'drift' | 'external' = 'auto';
  /** What a wall does to the craft. `ghost` only detects. */
  @setting(RULES.walls) walls: 'slide' | 'stop' | 'bounce' | 'ghost' = 'slide';
  /** When keys steer: while an instrument has focus, anywhere on the page, or never. */
  @setting(['focus', 'page', 'none']) keys: 'focus' | 'page' | 'none' = 'focus';
  /** The same seed gives the same asteroids. */
  @setting(RULES.seed) seed: number = DEFAULTS.seed;
  /** With `external` handling, the seconds without a fix before `nav-stale`. 0 is never. */
  @setting(RULES.staleAfter) staleAfter: number = DEFAULTS.staleAfter;
  /** Stops time. It follows the visitor's pause button. */
  @setting(FLAG) paused = false;
  /** Shape text: obstacles of this world. */
  @setting(TEXT) obstacles: string | undefined = undefined;
  /** Replacements for the words that its instruments show and say, as JSON. */
  @setting(WORDS) words: Words | undefined = undefined;

  readonly #world = new World();
  readonly #shapes = new ShapeSource(this);

  constructor() {
    super();
    this.#world.host = this;
    this.#shapes.join(this.#world);
    new ContextProvider(this, { context: worldContext, initialValue: this.#world });
  }

  get world(): World {
    return this.#world;
  }

  /** Its simulation. */
  override get sim(): Simulation {
    return this.#world.sim;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    reconnect();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    reconnect();
    this.#world.wake();
  }

  override attributeChangedCallback(name: string, old: string | null, value: string | null): void {
    if (name !== 'id') super.attributeChangedCallback(name, old, value);
    else if (this.hasUpdated || old) reconnect();
    else queueMicrotask(() => reconnect());
  }

  protected settingChanged(name: string): void {
    const world = this.#world;
    if (name === 'obstacles') this.#shapes.setText(this.obstacles);
    else if (name in RULES) {
      const stated = [...this.stated].filter((key) => key in RULES);
      world.settings.state(Object.fromEntries(stated.map((key) => [key, this.readSetting(key)])));
    } else {
      world.keys = this.keys;
      world.words = this.words;
      world.paused = this.paused;
      world.steering.releaseAll();
      world.lookForGamepads();
    }
  }

  protected override willUpdate(): void {
    // Without this, a page could not pause again after the visitor had resumed.
    this.toggleAttribute('paused', this.paused);
  }

  protected override render() {
    return html`<slot></slot>`;
  }
}
