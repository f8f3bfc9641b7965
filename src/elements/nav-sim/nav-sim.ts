import { ContextProvider } from '@lit/context';
import { css, html } from 'lit';
import { addTagObstacles } from '../../api/hosting.js';
import type { Simulation } from '../../api/simulation.js';
import { UNIT_SYSTEMS } from '../../draw/frame.js';
import { THEME_NAMES } from '../../draw/look.js';
import { contestOf } from '../../features/games/rules/contest-of.js';
import type { ContestHandle } from '../../features/games/rules/handle.js';
import type { Projection } from '../../geometry/globe.js';
import type { AddOns, Socket } from '../../runtime/element/add-ons.js';
import { worldContext } from '../../runtime/element/connection.js';
import { NavElement } from '../../runtime/element/nav-element.js';
import { checkDegreePair, LAT, LON } from '../../runtime/element/place.js';
import type { PlaceAddOn } from '../../runtime/element/place.js';
import { registryOf } from '../../runtime/element/registry.js';
import { FLAG, normal, parserOf, setting, TEXT, WORDS } from '../../runtime/element/setting.js';
import type { Parser } from '../../runtime/element/setting.js';
import { ShapeSource } from '../../runtime/element/shape-source.js';
import type { Words } from '../../runtime/speech/language.js';
import { World } from '../../runtime/world/world.js';
import { DEFAULTS, SETTING_RULES } from '../../sim/settings.js';

const POSE = ['x', 'y', 'heading'];

/** A seed that is chosen has at most this many values, so that it is short enough to note down. */
const RANDOM_SEEDS = 1e9;

const SEED: Parser = {
  allowed: 'a number, or random',
  read: (value) =>
    normal(value) === 'random'
      ? Math.floor(Math.random() * RANDOM_SEEDS)
      : parserOf(SETTING_RULES.seed).read(value),
};

export interface SimAddOn extends PlaceAddOn {
  acknowledge?(): void;
}

export type SimSocket = Socket<'nav-sim', NavSim, SimAddOn>;

/**
 * One world, shared by the tags inside it and by those that name it with `for`.
 *
 * @tag nav-sim
 * @slot - Instruments, obstacles, waypoints and any other content.
 * @cssstate colliding - The craft touches something.
 * @cssstate near - Something is in radar range.
 * @cssstate paused - The world or its game is paused.
 * @cssstate stale - An external craft's fixes have stopped.
 * @cssstate alarm - The craft is on the wrong side of a zone with an `alarm`, or an alarm waits to be acknowledged.
 * @cssstate danger - Another craft will come within `cpa-limit`.
 * @cssstate destroyed - The craft has been hit, and is not back yet.
 * @cssstate recovery - The craft is back, and cannot be hit yet.
 * @cssstate title - Its game has not begun.
 * @cssstate play - It is being played.
 * @cssstate wave-cleared - The game is between two waves.
 * @cssstate level - A level is opening, under its label.
 * @cssstate won - It has been won.
 * @cssstate game-over - It has been lost.
 */
export class NavSim extends NavElement {
  static override styles = css`
    :host(:not([hidden])) {
      display: block;
    }
  `;

  /** @internal */
  static override sockets = [...NavElement.sockets, 'place', 'nav-sim'];

  static override get observedAttributes(): string[] {
    return [...super.observedAttributes, 'id'];
  }

  /** The world's width in units. If it is not given, a loaded file decides. */
  @setting(SETTING_RULES.width) width: number = DEFAULTS.width;
  /** The world's height in units. If it is not given, a loaded file decides. */
  @setting(SETTING_RULES.height) height: number = DEFAULTS.height;
  /** Where the craft starts, by default at the centre. A change moves it there. */
  @setting(SETTING_RULES.x) x: number | undefined = undefined;
  /** Where the craft starts, by default at the centre. */
  @setting(SETTING_RULES.y) y: number | undefined = undefined;
  /** With `lon`, in place of `x` and `y`: where on the Earth the craft starts. It places the world there. */
  @setting(LAT) lat: number | undefined = undefined;
  /** Degrees east. */
  @setting(LON) lon: number | undefined = undefined;
  /** The heading at the start, in degrees clockwise from north. */
  @setting(SETTING_RULES.heading) heading: number = DEFAULTS.heading;
  /** The craft's radius. */
  @setting(SETTING_RULES.radius) radius: number = DEFAULTS.radius;
  /** Units per second. */
  @setting(SETTING_RULES.maxSpeed) maxSpeed: number = DEFAULTS.maxSpeed;
  /** Units per second, per second. A tank also coasts to a stop at this rate. */
  @setting(SETTING_RULES.acceleration) acceleration: number = DEFAULTS.acceleration;
  /** Degrees per second. */
  @setting(SETTING_RULES.turnRate) turnRate: number = DEFAULTS.turnRate;
  /** How far the radar sees, from the craft's centre. */
  @setting(SETTING_RULES.radarRange) radarRange: number = DEFAULTS.radarRange;
  /** What the world's edges do. `auto` is `wrap` with an asteroid field, and otherwise `clamp`. */
  @setting(SETTING_RULES.edges) edges: 'auto' | 'clamp' | 'wrap' | 'open' = 'auto';
  /** How the craft moves. `auto` is `drift` with an asteroid field, and otherwise `tank`. */
  @setting(SETTING_RULES.handling) handling: 'auto' | 'tank' | 'drift' | 'walk' | 'external' =
    'auto';
  /** What a wall does to the craft. `ghost` only detects. */
  @setting(SETTING_RULES.walls) walls: 'slide' | 'stop' | 'bounce' | 'ghost' = 'slide';
  /** How a craft's move is tested against walls: all along it, or only where each step ends, which shows tunnelling. */
  @setting(SETTING_RULES.detection) detection: 'swept' | 'sampled' = 'swept';
  /** When keys steer: while an instrument has focus, anywhere on the page, or never. */
  @setting(['focus', 'page', 'none']) keys: 'focus' | 'page' | 'none' = 'focus';
  /** The same seed gives the same asteroids. `random` picks one, which the property then gives. */
  @setting(SEED) seed: number = DEFAULTS.seed;
  /** With `external` handling, the seconds without a position before `nav-stale`. 0 is never. */
  @setting(SETTING_RULES.staleAfter) staleAfter: number = DEFAULTS.staleAfter;
  /** Seconds from the craft's destruction until it is back at its start. */
  @setting(SETTING_RULES.respawnDelay) respawnDelay: number = DEFAULTS.respawnDelay;
  /** Seconds after that for which it cannot be hit. */
  @setting(SETTING_RULES.recoveryTime) recoveryTime: number = DEFAULTS.recoveryTime;
  /** Another craft that will come this near is a danger. By default none is. */
  @setting(SETTING_RULES.cpaLimit) cpaLimit: number | undefined = undefined;
  /** An approach that is more seconds off than this is no danger yet. */
  @setting(SETTING_RULES.tcpaLimit) tcpaLimit: number = DEFAULTS.tcpaLimit;
  /** Which way y grows, in every number of this world. Headings are clockwise from north either way. */
  @setting(SETTING_RULES.yAxis) yAxis: 'down' | 'up' = 'down';
  /** The units that are shown and said. With one, a world unit is a metre. */
  @setting(UNIT_SYSTEMS) unitSystem: 'none' | 'metric' | 'nautical' = 'none';
  /** Its alarms make no sound. */
  @setting(FLAG) silent = false;
  /** The look of its instruments. `auto` is light or dark, as the page is. */
  @setting(THEME_NAMES) theme: 'auto' | 'paper' | 'phosphor' | 'night' = 'auto';
  /** Stops time. It follows the visitor's pause button. */
  @setting(FLAG) paused = false;
  /** The key in `localStorage` under which a game's best score and farthest level are kept. Without it nothing is stored. */
  @setting(TEXT) storageKey: string | undefined = undefined;
  /** Shape text: obstacles of this world. */
  @setting(TEXT) obstacles: string | undefined = undefined;
  /** Replacements for the words that its instruments show and say, as JSON. */
  @setting(WORDS) words: Words | undefined = undefined;

  /** @internal */
  declare readonly addOns: AddOns<SimAddOn>;
  readonly #world = new World();
  readonly #shapes = new ShapeSource(this, addTagObstacles);
  #hasBeenConnected = false;
  /** As the page has asked. `paused` itself follows the visitor too. */
  #startsPaused = false;

  constructor() {
    super();
    this.#world.roster.host = this;
    this.#shapes.join(this.#world);
    new ContextProvider(this, { context: worldContext, initialValue: this.#world });
    this.addOns.catchUp();
    // It never leaves its world.
    this.addOns.join(this.#world, () => undefined);
  }

  get world(): World {
    return this.#world;
  }

  /** Its simulation. */
  override get sim(): Simulation {
    return this.#world.sim;
  }

  /** While its world is a game: its `status`, `start()`, `pause()`, `resume()`, `end()` and `addPoints(n)`. */
  get game(): ContestHandle | undefined {
    return contestOf(this.sim);
  }

  /** Converts between degrees and its x and y, once a chart, a fix or `lat` and `lon` have placed it. */
  get projection(): Projection | undefined {
    return this.#world.findProjection();
  }

  /** Silences and clears the alarms that wait for it. */
  acknowledge(): void {
    this.addOns.get('acknowledge')?.();
  }

  /** @internal */
  override get markupAttributes(): Map<string, string> {
    const attributes = super.markupAttributes;
    if (this.#startsPaused) attributes.set('paused', attributes.get('paused') ?? '');
    else attributes.delete('paused');
    return attributes;
  }

  /** @internal */
  placeChanged(): void {
    this.#state('lat');
  }

  /** Tidy HTML that opens as the same world, at its start. */
  toMarkup(): string {
    return this.writeWorld();
  }

  override connectedCallback(): void {
    super.connectedCallback();
    // The pose that it was written with is a fix, whether `handling` came before it or after.
    if (!this.#hasBeenConnected) this.#sendFix(POSE);
    this.#hasBeenConnected = true;
    registryOf(this.ownerDocument).resolveInside(this);
    this.#announceSelf();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#announceSelf();
  }

  override attributeChangedCallback(name: string, old: string | null, value: string | null): void {
    if (name !== 'id') super.attributeChangedCallback(name, old, value);
    else if (this.#hasBeenConnected) this.#announceSelf();
  }

  protected settingChanged(name: string): void {
    const world = this.#world;
    if (name === 'obstacles') this.#shapes.setText(this.obstacles);
    else if (name in SETTING_RULES) this.#state(name);
    else if (name === 'theme' || name === 'unitSystem') {
      world.theme = this.theme;
      world.unitSystem = this.unitSystem;
      world.refresh();
    } else if (['keys', 'words', 'paused'].includes(name)) {
      world.input.keys = this.keys;
      world.words = this.words;
      if (this.paused !== world.paused) this.#startsPaused = this.paused;
      world.paused = this.paused;
      world.input.steering.releaseAll();
      world.input.lookForGamepads();
    }
  }

  /** @internal A craft at rest sends the same pose again and again, and each is a sign of life. */
  protected override settingRepeated(name: string): void {
    if (POSE.includes(name)) this.#sendFix([name]);
    if (name === 'lat' || name === 'lon') this.#sendFix(['x', 'y']);
  }

  protected override firstUpdated(): void {
    super.firstUpdated();
    checkDegreePair(this);
  }

  protected override willUpdate(): void {
    // Without this, a page could not pause again after the visitor had resumed.
    this.toggleAttribute('paused', this.paused);
  }

  protected override render() {
    return html`<slot></slot>`;
  }

  #state(name: string): void {
    const world = this.#world;
    const settings = this.#statedAmong(Object.keys(SETTING_RULES));
    world.edit(() => world.settings.state(settings));
    this.settingRepeated(name);
  }

  #statedAmong(names: string[]): Record<string, unknown> {
    const stated = [...this.stated].map((name) => [name, this.readSetting(name)]);
    const all = Object.entries({ ...Object.fromEntries(stated), ...this.addOns.get('point') });
    return Object.fromEntries(all.filter(([name]) => names.includes(name)));
  }

  /** For an external craft, pose attributes that are set in one go are one fix. */
  #sendFix(names: string[]): void {
    const { options } = this.#world.input.seats.main;
    // A `<nav-craft>` that gives the main craft a pose overrides this tag's.
    const pose = this.#statedAmong(names.filter((name) => !(name in options)));
    const { steerable, isFed } = this.sim.view.craft;
    if (steerable || isFed || !Object.keys(pose).length) return;
    this.#world.edit(() => this.sim.setPose(pose));
  }

  /** Lets its members, and the tags that name it, find out that it has come, gone or been renamed. */
  #announceSelf(): void {
    registryOf(this.ownerDocument).resolveFor(this.#world, this.id);
    this.#world.rosterChanged();
  }
}

export default NavSim;
