import { paintAsteroids } from '../../draw/asteroids.js';
import { Backdrop } from '../../draw/backdrop.js';
import type { Frame } from '../../draw/frame.js';
import { BURST_SECONDS, paintDebris, paintShip, paintShots } from '../../draw/ship.js';
import type { Burst } from '../../draw/ship.js';
import { fitScale, insideWorld, viewportAt, worldCentre } from '../../draw/viewport.js';
import { cardStyles, passFocus } from '../../runtime/element/card.js';
import type { Shell } from '../../runtime/element/instrument.js';
import { SceneInstrument } from '../../runtime/element/scene-instrument.js';
import { FLAG, setting } from '../../runtime/element/setting.js';
import type { World } from '../../runtime/world/world.js';
import {
  FIELD_DEFAULTS,
  FIELD_RULES,
  GAME_RULES,
  RADIUS_PER_SIZE,
  shotsIn,
} from '../../sim/index.js';
import type { AsteroidGroup, Game, GameStatus, Simulation } from '../../sim/index.js';
import { FieldLink } from './field-link.js';
import {
  describeGame,
  GAME_WORDS,
  gameScreen,
  gameStyles,
  isEnding,
  proceed,
} from './game-screen.js';
import type { Scores } from './game-screen.js';

const MOST_BURSTS = 24;

/**
 * Brings asteroids to its world, and shows the ship among them. With `game` it is the arcade game.
 *
 * @tag asteroid-field
 * @csspart card - The game's title, pause and ending screens.
 * @csspart title - A card's heading.
 * @csspart text - A card's text.
 * @csspart status - The game's line of `score`, `wave` and `lives`, which are parts too.
 */
export class AsteroidField extends SceneInstrument {
  static override styles = [SceneInstrument.styles, cardStyles, gameStyles];
  static override words = {
    name: 'Asteroid field',
    population: 'Asteroids: {count}.',
    ...GAME_WORDS,
  };

  /** A big asteroid enters whenever there are fewer than this. In a game: the first wave's size. */
  @setting(FIELD_RULES.count) count: number = FIELD_DEFAULTS.count;
  /** There are never more than this, fragments included. A game has no such limit. */
  @setting(FIELD_RULES.max) max: number = FIELD_DEFAULTS.max;
  /** The asteroids' speed in units per second. */
  @setting(FIELD_RULES.speed) speed: number = FIELD_DEFAULTS.speed;
  /** What asteroids do to each other. In a game only shots break them, so `break` bounces. */
  @setting(FIELD_RULES.collisions) collisions: 'break' | 'bounce' | 'pass' = 'break';
  /** Adds firing, score, lives and waves. */
  @setting(FLAG) game = false;
  /** Lives at the start of a game. */
  @setting(GAME_RULES.lives) lives = 3;
  /** Clearing this many waves wins the game. */
  @setting(GAME_RULES.waves) waves = 5;

  /** @internal */
  override readonly prominence = 2;
  readonly #link = new FieldLink(this, () => (this.#bursts = []));
  #bursts: Burst[] = [];
  #scores: Scores | undefined;
  readonly #backdrop = new Backdrop({ grid: false });

  /** Its asteroids, to `spawn` or `list`. Undefined in a game. */
  get field(): AsteroidGroup | undefined {
    return this.#link.field;
  }

  /** With `game`: its `status`, `start()`, `pause()` and `resume()`. */
  get arcade(): Game | undefined {
    return this.#link.game;
  }

  protected override join(world: World, onLeave: (undo: () => void) => void): void {
    super.join(world, onLeave);
    const { sim } = world;
    const burst = (place: Omit<Burst, 'time'>) => {
      this.#bursts = [...this.#bursts.slice(-MOST_BURSTS), { ...place, time: sim.time }];
    };
    this.#link.attach();
    onLeave(
      sim.on('asteroid-break', ({ x, y, size }) =>
        burst({ x, y, size: (size * RADIUS_PER_SIZE) / 2 }),
      ),
    );
    onLeave(
      sim.on(
        'craft-state',
        ({ state, craft }) => state === 'destroyed' && burst({ ...craft, size: 0, ship: true }),
      ),
    );
    onLeave(sim.on('scene', (status) => this.#sceneChanged(status)));
    // A moment later, so that a tag which is only being moved keeps its asteroids.
    onLeave(() => queueMicrotask(() => this.#link.attach()));
  }

  protected override settingChanged(name: string): void {
    super.settingChanged(name);
    if (name in FIELD_RULES || name in GAME_RULES || name === 'game') this.#link.optionsChanged();
  }

  protected override firstUpdated(): void {
    super.firstUpdated();
    const { count, max, game } = this;
    if (game || count <= max || !this.stated.has('count')) return;
    const message = `there are never more than max, which is ${max}. Raise max too`;
    this.report({ attribute: 'count', value: count, message });
  }

  protected paint(frame: Frame): boolean {
    const { sim, theme } = frame;
    const viewport = viewportAt(frame, worldCentre(frame), fitScale(frame));
    const scene = this.arcade?.status.scene;
    const isLive = ({ time }: Burst) => sim.time >= time && sim.time - time < BURST_SECONDS;
    // Debris runs on simulated time, so it would hang in a world that has come to rest.
    this.#bursts =
      theme.reducedMotion || (sim.still && scene !== 'pause') ? [] : this.#bursts.filter(isLive);
    this.#backdrop.paint(frame, viewport);
    insideWorld(frame, viewport, () => {
      paintDebris(frame, viewport, this.#bursts);
      paintAsteroids(frame, viewport, {
        fill: theme.background,
        stroke: theme.foreground,
        width: 1.25,
      });
      paintShots(frame, viewport, shotsIn(sim));
      if (scene !== 'title') paintShip(frame, viewport, !sim.view.craft.grounded);
    });
    return false;
  }

  protected override shell(sim: Simulation): Shell {
    const { arcade, language } = this;
    const population = language.word('population', { count: sim.view.asteroidCount });
    return {
      description: `${arcade ? describeGame(this, arcade) : ''} ${population} ${this.describe(sim)}`,
      showsPlace: true,
      hint: arcade && this.steers ? language.word('gameHint') : undefined,
      overlay: arcade && gameScreen(this, arcade, this.#scores),
      onKeyDown: (event) => {
        const isOnCard = (event.target as Element).matches('.card');
        if (!arcade || !isOnCard || event.key !== 'Enter' || event.repeat || this.readonly) return;
        event.preventDefault();
        proceed(this, arcade);
      },
    };
  }

  #sceneChanged({ scene, score }: GameStatus): void {
    const { arcade } = this;
    if (!arcade) return;
    if (isEnding(scene))
      this.#scores = { last: score, best: Math.max(score, this.#scores?.best ?? 0) };
    passFocus(this, isEnding(scene));
    this.world?.announcer.say('scene', () => describeGame(this, arcade));
  }
}
