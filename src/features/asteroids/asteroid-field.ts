import type { Simulation } from '../../api/simulation.js';
import type { Viewpoint } from '../../api/viewpoint.js';
import { Backdrop } from '../../draw/backdrop.js';
import { seenFromCraft, shownTime } from '../../draw/frame.js';
import type { CraftFrame, Frame } from '../../draw/frame.js';
import { clipped } from '../../draw/scene.js';
import type { Layers } from '../../draw/scene.js';
import { ZOOM_RANGE } from '../../draw/viewport.js';
import type { AddOns, Socket } from '../../runtime/element/add-ons.js';
import { aspectOf, SceneInstrument } from '../../runtime/element/scene-instrument.js';
import type { SceneAddOn } from '../../runtime/element/scene-instrument.js';
import { FLAG, setting } from '../../runtime/element/setting.js';
import type { Shell } from '../../runtime/element/shell.js';
import type { World } from '../../runtime/world/world.js';
import { between } from '../../sim/check.js';
import { CRAFT_RULES } from '../../sim/craft/options.js';
import type { Genre } from '../games/genre.js';
import { contestOf } from '../games/rules/contest-of.js';
import type { ContestHandle } from '../games/rules/handle.js';
import type { addGame, Game } from '../games/rules/add-game.js';
import { aimCamera } from './field-camera.js';
import { FieldLink } from './field-link.js';
import type { PlacedAsteroids } from './field-link.js';
import { paintAsteroids } from './paint.js';
import { FIELD_DEFAULTS, FIELD_RULES } from './rules/asteroid.js';
import type { AsteroidGroup } from './rules/group.js';
import { BURST_SECONDS, paintDebris, paintShip } from './ship.js';
import type { Burst } from './ship.js';
import { heldAsteroids } from './shown.js';
import './feature.js';

const MOST_BURSTS = 24;

export interface FieldAddOn extends SceneAddOn {
  readonly addGame?: typeof addGame;
  readonly placed?: PlacedAsteroids;
  readonly genre?: Genre | undefined;
  /** What a screen reader hears before all else. */
  preface?(): string;
  exploded?(what: 'small' | 'big' | 'ship'): void;
  /** Runs in each frame of a world that is not paused. */
  follow?(sim: Viewpoint): void;
}

export type FieldSocket = Socket<'asteroid-field', AsteroidField, FieldAddOn>;

/**
 * Brings asteroids to its world, and shows the ship among them. With `game` it is the arcade game.
 *
 * @tag asteroid-field
 * @slot title - Replaces the title and text of the game's title card.
 * @slot wave-cleared - Replaces the title and text between two waves.
 * @slot level - Replaces the label that opens each level.
 * @slot won - Replaces the title and text of the card that ends a game which is won.
 * @slot game-over - Replaces the title and text of the card that ends a game which is lost.
 * @csspart handle - With `hit-circles`, a stop for the keyboard on an asteroid that can be moved.
 * @csspart card - The game's title, pause and ending screens.
 * @csspart title - A card's heading.
 * @csspart text - A card's text.
 * @csspart status - The game's line of `score`, `level`, `wave` and `lives`, which are parts too.
 */
export class AsteroidField extends SceneInstrument {
  /** @internal */
  static override sockets = [...SceneInstrument.sockets, 'asteroid-field'];
  static override words = {
    name: 'Asteroid field',
    population: 'Asteroids: {count}.',
  };

  /** A big asteroid enters whenever there are fewer than this. In a game: the first wave's size. With `<nav-asteroid>` tags it is by default 0. */
  @setting(FIELD_RULES.count) count: number = FIELD_DEFAULTS.count;
  /** There are never more than this, fragments included. By default it grows to hold `<nav-asteroid>` tags. A game has no such limit. */
  @setting(FIELD_RULES.max) max: number = FIELD_DEFAULTS.max;
  /** The asteroids' speed in units per second. */
  @setting(FIELD_RULES.speed) speed: number = FIELD_DEFAULTS.speed;
  /** What asteroids do to each other. In a game only shots break them, so `break` bounces. */
  @setting(FIELD_RULES.collisions) collisions: 'break' | 'bounce' | 'pass' = 'break';
  /** A small asteroid's radius. A big one has twice that. */
  @setting(FIELD_RULES.asteroidRadius) asteroidRadius: number = FIELD_DEFAULTS.asteroidRadius;
  /** Its asteroids pass through the craft. The radar still senses them, and shots break them. */
  @setting(FLAG) harmless = false;
  /** Draws the circles that hits are judged by, and the test of distance against radii. Outside a game, its asteroids can then be dragged. */
  @setting(FLAG) hitCircles = false;
  /** Shows the whole world, or keeps the ship in the middle and scrolls. */
  @setting(['fit', 'follow']) camera: 'fit' | 'follow' = 'fit';
  /** At 1 the whole world fits. By default 1, and with `follow` near enough to fly by. */
  @setting(ZOOM_RANGE) zoom: number | undefined = undefined;
  /** Shots, thrust, explosions, pickups, doors and endings can be heard. It starts after a gesture. */
  @setting(FLAG) sound = false;
  /** Adds firing, score, lives and waves. */
  @setting(FLAG) game = false;
  /** The lives of each player that has none of its own. */
  @setting(CRAFT_RULES.lives) lives = 3;
  /** Clearing this many waves wins each level that has no finish. */
  @setting(between(1, 99, true)) waves = 5;

  /** @internal */
  override readonly prominence = 2;
  /** @internal */
  declare readonly addOns: AddOns<FieldAddOn>;
  /** @internal */
  readonly link = new FieldLink(this, () => (this.#bursts = []));
  #bursts: Burst[] = [];
  #stillSince: number | undefined;
  #isCountChecked = false;
  readonly #backdrop = new Backdrop();

  /** Its asteroids, to `spawn` or `list`. Undefined in a game. */
  get field(): AsteroidGroup | undefined {
    return this.link.field;
  }

  /** With `game`: its `status`, `start()`, `pause()` and `resume()`. */
  get arcade(): Game | undefined {
    return this.link.game;
  }

  /** Its world's game, as `game` on `<nav-sim>` gives it. */
  get contest(): ContestHandle | undefined {
    return this.sim ? contestOf(this.sim) : undefined;
  }

  /** @internal A game's title has none. */
  showsShip({ without }: CraftFrame): boolean {
    return this.arcade?.status.scene !== 'title' && !without.has('craft');
  }

  protected override join(world: World, onLeave: (undo: () => void) => void): void {
    super.join(world, onLeave);
    const { sim } = world;
    this.link.attach();
    onLeave(
      sim.on('asteroid-break', ({ x, y, size }) =>
        this.#explode(size === 2 ? 'big' : 'small', {
          x,
          y,
          size: (size * this.asteroidRadius) / 2,
          time: sim.view.time,
        }),
      ),
    );
    onLeave(
      sim.on('craft-state', ({ state, craft: { x, y } }) => {
        if (state === 'destroyed')
          this.#explode('ship', { x, y, size: 0, ship: true, time: sim.view.time });
      }),
    );
    onLeave(sim.on('reset', () => (this.#bursts = [])));
    // A moment later, so that a tag which is only being moved keeps its asteroids.
    onLeave(() => queueMicrotask(() => this.link.attach()));
  }

  protected override settingChanged(name: string): void {
    super.settingChanged(name);
    if (name in FIELD_RULES || ['game', 'lives', 'waves'].includes(name))
      this.link.optionsChanged();
    if (['count', 'max', 'game'].includes(name)) this.#isCountChecked = false;
  }

  /** Here and not at once, because a script may raise `count` first and `max` next. */
  protected override updated(): void {
    super.updated();
    if (this.#isCountChecked) return;
    this.#isCountChecked = true;
    const { count, max, game } = this;
    if (game || count <= max || !this.stated.has('count')) return;
    const message = `there are never more than max, which is ${max}. Raise max too`;
    this.report({ attribute: 'count', value: count, message });
  }

  protected paint(given: Frame): boolean {
    const frame = seenFromCraft(given);
    const { sim, theme } = frame;
    const follows = this.camera === 'follow';
    const viewport = aimCamera(frame, follows, this.zoom);
    const hasShip = this.showsShip(frame);
    const time = this.#debrisTime(frame);
    const isLive = (burst: Burst) =>
      sim.view.time >= burst.time && time - burst.time < BURST_SECONDS;
    this.#bursts = theme.reducedMotion ? [] : this.#bursts.filter(isLive);
    const rock = { fill: theme.background, stroke: theme.foreground, width: 1.25, glows: true };
    const own: Layers = {
      // In empty space, only a grid shows that a ship which stays in the middle is moving.
      walls: () => this.#backdrop.paint(frame, viewport, { grid: follows }),
      bodies: clipped(() => {
        const held = heldAsteroids(this.world);
        if (!held) paintDebris(frame, viewport, this.#bursts, time);
        paintAsteroids(frame, viewport, rock, held);
      }),
      craft: hasShip && clipped((sheet) => paintShip(sheet.frame, viewport, this.hitCircles)),
    };
    const hasRoute = hasShip && sim.view.craft.guidance?.isPlanned;
    this.paintLayers(frame, viewport, own, hasRoute ? ['beams'] : ['beams', 'route']);
    if (!this.world?.playback.held) for (const each of this.addOns.list) each.follow?.(sim);
    return this.#bursts.length > 0 && this.#stillSince !== undefined;
  }

  /** Debris flies on by the real clock in a world that has come to rest, as at a game's end. */
  #debrisTime(frame: CraftFrame): number {
    const { still, activity } = frame.sim.view;
    const isAtRest = (still || activity?.running === false) && !this.world?.playback.held;
    this.#stillSince = isAtRest ? (this.#stillSince ?? frame.time) : undefined;
    return shownTime(frame) + (frame.time - (this.#stillSince ?? frame.time)) / 1000;
  }

  protected override shell(world: Simulation): Shell {
    const sim = this.surface.craft ?? world;
    const preface = this.addOns.get('preface')?.() ?? '';
    const population = this.language.word('population', { count: sim.view.asteroidCount });
    return {
      description: `${preface} ${population} ${this.describe(sim)}`,
      showsPlace: true,
      aspect: this.camera === 'fit' ? aspectOf(sim) : undefined,
    };
  }

  #explode(what: 'small' | 'big' | 'ship', burst: Burst): void {
    this.#bursts = [...this.#bursts.slice(-MOST_BURSTS), burst];
    if (this.surface.visible) for (const each of this.addOns.list) each.exploded?.(what);
  }
}

export default AsteroidField;
