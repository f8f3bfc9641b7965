import { paintAsteroids } from '../../draw/asteroids.js';
import { Backdrop } from '../../draw/backdrop.js';
import type { Frame } from '../../draw/frame.js';
import { BURST_SECONDS, paintDebris, paintShip, paintShots } from '../../draw/ship.js';
import type { Burst } from '../../draw/ship.js';
import { fitScale, insideWorld, viewAt, worldCentre } from '../../draw/view.js';
import { cardStyles } from '../../runtime/card.js';
import type { Shell } from '../../runtime/instrument.js';
import { SceneInstrument } from '../../runtime/scene-instrument.js';
import { FLAG, setting } from '../../runtime/setting.js';
import type { World } from '../../runtime/world.js';
import { configureField, createField } from '../../sim/asteroid-field.js';
import type { AsteroidGroup } from '../../sim/asteroid-field.js';
import { FIELD_DEFAULTS, FIELD_RULES, RADIUS_PER_SIZE } from '../../sim/asteroid.js';
import type { Field } from '../../sim/asteroid.js';
import { GAME_RULES } from '../../sim/game-state.js';
import { addGame } from '../../sim/game.js';
import type { Game } from '../../sim/game.js';
import type { Simulation } from '../../sim/simulation.js';
import { describeGame, GAME_WORDS, gameScreen, gameStyles } from './game-screen.js';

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
  #brought: { world: World; handle?: AsteroidGroup; field?: Field; game?: Game } | undefined;
  #bursts: Burst[] = [];
  readonly #backdrop = new Backdrop();

  /** Its asteroids, to `spawn` or `list`. Undefined in a game. */
  get field(): AsteroidGroup | undefined {
    return this.#brought?.handle;
  }

  /** With `game`: its `status`, `start()`, `pause()` and `resume()`. */
  get arcade(): Game | undefined {
    return this.#brought?.game;
  }

  protected override join(world: World, onLeave: (undo: () => void) => void): void {
    super.join(world, onLeave);
    const { sim } = world;
    const burst = (place: Omit<Burst, 'time'>) => {
      this.#bursts = [...this.#bursts.slice(-MOST_BURSTS), { ...place, time: sim.time }];
    };
    this.#bring();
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
    onLeave(
      sim.on('scene', () => {
        const { arcade } = this;
        if (arcade) world.announcer.say('scene', () => describeGame(this, arcade));
      }),
    );
    // A moment later, so that a tag which is only being moved keeps its asteroids.
    onLeave(() => queueMicrotask(() => this.#bring()));
  }

  protected override settingChanged(name: string): void {
    super.settingChanged(name);
    if (name in FIELD_RULES || name in GAME_RULES || name === 'game') this.#bring(true);
  }

  protected paint(frame: Frame): boolean {
    const { sim, theme } = frame;
    const view = viewAt(frame, worldCentre(frame), fitScale(frame));
    const scene = this.arcade?.status.scene;
    const isLive = ({ time }: Burst) => sim.time >= time && sim.time - time < BURST_SECONDS;
    // Debris runs on simulated time, so it would hang in a world that has come to rest.
    this.#bursts =
      theme.reducedMotion || (sim.still && scene !== 'pause') ? [] : this.#bursts.filter(isLive);
    this.#backdrop.paint(frame, view, false);
    insideWorld(frame, view, () => {
      paintDebris(frame, view, this.#bursts);
      paintAsteroids(frame, view, {
        fill: theme.background,
        stroke: theme.foreground,
        width: 1.25,
      });
      paintShots(frame, view, this.world?.game?.shots ?? []);
      if (scene !== 'title') paintShip(frame, view, sim.model.flying);
    });
    return false;
  }

  protected override shell(sim: Simulation): Shell {
    const { arcade, language } = this;
    const population = language.word('population', { count: sim.model.asteroids.list.length });
    return {
      description: `${arcade ? describeGame(this, arcade) : ''} ${population} ${this.describe(sim)}`,
      hint: arcade && this.steers ? language.word('gameHint') : undefined,
      overlay: arcade && gameScreen(this, arcade),
    };
  }

  /** Makes the world's field or game match this tag's attributes. */
  #bring(changed = false): void {
    const { world, count, max, speed, collisions, lives, waves } = this;
    const fieldOptions = { count, max, speed, collisions };
    const gameOptions = {
      count,
      speed,
      lives,
      waves,
      collisions: collisions === 'pass' ? 'pass' : 'bounce',
    } as const;
    const brought = this.#brought;
    if (brought && brought.world === world && this.game === !!brought.game) {
      if (!changed) return;
      if (brought.field) configureField(brought.world.sim.model, brought.field, fieldOptions);
      brought.game?.configure(gameOptions);
      return;
    }
    this.#brought = undefined;
    this.#bursts = [];
    if (brought?.game) brought.world.game = undefined;
    (brought?.game ?? brought?.handle)?.remove();
    if (!world) return;
    if (this.game && !world.sim.model.rules) {
      this.#brought = { world, game: (world.game = addGame(world.sim, gameOptions)) };
    } else if (this.game) {
      // A field that has just left may still be about to take its game away.
      queueMicrotask(() => {
        if (!this.game || this.world !== world || this.#brought) return;
        if (!world.sim.model.rules) this.#bring();
        else
          this.report({ attribute: 'game', value: true, message: 'its world already has a game' });
      });
    } else {
      const [handle, field] = createField(world.sim.model, fieldOptions);
      this.#brought = { world, handle, field };
      world.sim.model.changed();
    }
  }
}
