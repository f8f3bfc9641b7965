import { bearingOf, directionOf } from '../geometry/angles.js';
import { configureField, createField } from './asteroid-field.js';
import type { AsteroidGroup } from './asteroid-field.js';
import type { Asteroid, Field } from './asteroid.js';
import { checkOptions, checkSaved, GAME_RULES } from './game-state.js';
import type { GameOptions, GameState, SavedGame, Shot } from './game-state.js';
import type { Model, Rules } from './model.js';
import { move } from './mover.js';
import { STEPS_PER_SECOND } from './settings.js';
import type { Simulation } from './simulation.js';
import { firstStrike } from './strike.js';
import type { GameStatus, Scene } from './types.js';

const SHOT_SPEED = 480;
const SHOT_RADIUS = 1.5;
/** Under half the default world's width, so that aiming needs flying. */
const SHOT_STEPS = 38;
/** Slow enough that spinning on the spot with the trigger held seldom wins. */
const RELOAD_STEPS = 18;
const BREATHER_STEPS = 120;
/** A trigger still being hammered must not skip the final score. */
const ENDING_STEPS = 60;
const SPEED_UP_PER_WAVE = 0.25;
const FRAGMENT_PACE = 1.5;
const POINTS = { 1: 50, 2: 20 };
/** The fragments of the largest wave stay under the limit of a field. */
const MOST_IN_WAVE = 5e4;

/** The arcade game's rules: shots, score, lives and waves. Make one with `addGame`. */
export class Game {
  #options: GameOptions;
  #state: GameState = {
    scene: 'title',
    score: 0,
    lives: 0,
    wave: 0,
    wait: 0,
    reload: 0,
    held: false,
  };
  #shots: Shot[] = [];
  readonly #model: Model;
  readonly #handle: AsteroidGroup;
  readonly #field: Field;

  /** @internal */
  constructor(model: Model, options: Partial<GameOptions>) {
    if (model.rules) throw new RangeError('the world already has a game');
    this.#options = checkOptions('options', options);
    this.#model = model;
    [this.#handle, this.#field] = createField(model, { count: 0, max: 2 * MOST_IN_WAVE });
    const state = () => this.#state;
    model.rules = {
      get flying() {
        return state().scene === 'play' || state().scene === 'wave-cleared';
      },
      before: () => this.#before(),
      during: () => this.#shoot(),
      after: () => this.#after(),
      struck: (asteroid) => this.#struck(asteroid),
      save: () => ({ ...this.#state, options: this.#options, shots: this.#shots }),
      load: (data) => this.#load(data),
    } satisfies Rules;
    this.configure({});
  }

  get status(): GameStatus {
    const { scene, score, lives, wave } = this.#state;
    return { scene, score, lives, wave };
  }

  get options(): Readonly<GameOptions> {
    return this.#options;
  }

  get shots(): readonly Readonly<Shot>[] {
    return this.#shots;
  }

  /** Changes some options. They apply from the next wave, and `lives` from the next game. */
  configure(options: Partial<GameOptions>): void {
    // Alone first: once merged, a change with only stray keys would pass.
    checkOptions('options', options);
    this.#options = checkOptions('options', { ...this.#options, ...options });
    if (this.#state.scene === 'title') this.#showTitle();
    this.#model.changed();
  }

  /** Begins a new game. */
  start(): void {
    this.#start();
    this.#model.changed();
  }

  pause(): void {
    if (this.#model.rules?.flying) this.#show('pause');
    this.#model.changed();
  }

  resume(): void {
    this.#resume();
    this.#model.changed();
  }

  remove(): void {
    if (!this.#model.asteroids.fields.includes(this.#field)) return;
    this.#model.rules = undefined;
    if (this.#model.craft.state === 'destroyed') this.#model.respawn('recovery');
    this.#handle.remove();
  }

  #show(scene: Scene, wait = this.#state.wait): void {
    Object.assign(this.#state, { scene, wait });
    this.#model.events.emit('scene', this.status);
  }

  /** Behind the title, a field drifts that keeps itself full. */
  #showTitle(): void {
    const { lives, count, speed, collisions } = this.#options;
    this.#state.lives = lives;
    configureField(this.#model, this.#field, {
      count: Math.min(count, MOST_IN_WAVE),
      speed,
      collisions,
    });
  }

  #start(): void {
    const model = this.#model.settle();
    Object.assign(this.#state, {
      score: 0,
      lives: this.#options.lives,
      wave: 0,
      reload: RELOAD_STEPS,
    });
    this.#shots = [];
    model.asteroids.remove(({ field }) => field === this.#field);
    model.respawn('recovery');
    this.#nextWave();
    model.events.emit('score', { ...this.status, points: 0 });
  }

  #resume(): void {
    if (this.#state.scene === 'pause') this.#show(this.#state.wait ? 'wave-cleared' : 'play');
  }

  #nextWave(): void {
    const { count, speed, collisions } = this.#options;
    const wave = ++this.#state.wave;
    const pace = Math.min(speed * (1 + SPEED_UP_PER_WAVE * (wave - 1)), GAME_RULES.speed.max);
    Object.assign(this.#field, { count: 0, speed: pace, collisions });
    const size = Math.min(Math.max(count, 1) + wave - 1, MOST_IN_WAVE);
    for (let i = 0; i < size; i++) this.#model.asteroids.enter(this.#field);
    // From here on the field's speed is only that of the fragments.
    this.#field.speed = Math.min(pace * FRAGMENT_PACE, GAME_RULES.speed.max);
    this.#show('play', 0);
  }

  #before(): boolean {
    const state = this.#state;
    const { controls, rules } = this.#model;
    const pressed = controls.fire && !state.held;
    state.held = controls.fire;
    if (pressed && state.scene === 'pause') this.#resume();
    else if (pressed && !rules?.flying && !state.wait) this.#start();
    if (state.scene === 'pause') return false;
    if (state.wait && !--state.wait && state.scene === 'wave-cleared') this.#nextWave();
    return true;
  }

  #shoot(): void {
    const model = this.#model;
    const { craft, controls } = model;
    const state = this.#state;
    if (state.reload) state.reload--;
    if (controls.fire && !state.reload && model.rules?.flying && craft.state !== 'destroyed') {
      const [ux, uy] = directionOf(craft.heading);
      // Only the forward part of the ship's speed is added, so shots go where the nose points.
      const speed = SHOT_SPEED + Math.max(0, craft.vx * ux + craft.vy * uy);
      this.#shots.push({
        x: craft.x,
        y: craft.y,
        vx: ux * speed,
        vy: uy * speed,
        life: SHOT_STEPS,
      });
      state.reload = RELOAD_STEPS;
    }
    const radius = Math.min(SHOT_RADIUS, model.settings.radius);
    this.#shots = this.#shots.filter((shot) => {
      const moved = move(
        model,
        shot,
        radius,
        shot.vx / STEPS_PER_SECOND,
        shot.vy / STEPS_PER_SECOND,
        'stop',
      );
      const strike = firstStrike(model, shot, moved.path, radius, 1 / STEPS_PER_SECOND);
      shot.x = moved.x;
      shot.y = moved.y;
      if (!strike) return --shot.life > 0 && !moved.deflected;
      strike.asteroid.brokenTowards = bearingOf(shot.vx, shot.vy);
      if (!model.rules?.flying) return false;
      const points = POINTS[strike.asteroid.obstacle.size];
      state.score += points;
      model.events.emit('score', { ...this.status, points });
      return false;
    });
  }

  #struck(asteroid: Asteroid): void {
    const model = this.#model;
    asteroid.brokenTowards ??= bearingOf(asteroid.vx, asteroid.vy);
    model.asteroids.shatter();
    model.lookout.scan(model);
    this.#state.lives = Math.max(0, this.#state.lives - 1);
    model.events.emit('score', { ...this.status, points: 0 });
    if (this.#state.lives) return;
    model.timer = 0;
    this.#show('game-over', ENDING_STEPS);
  }

  #after(): boolean {
    const state = this.#state;
    if (state.scene === 'play' && !this.#field.population) {
      if (state.wave < this.#options.waves) this.#show('wave-cleared', BREATHER_STEPS);
      else {
        this.#model.halt();
        this.#show('won', ENDING_STEPS);
      }
    }
    return this.#shots.length > 0 || state.wait > 0 || state.reload > 0;
  }

  /** A snapshot of a world without a game opens behind the title. */
  #load(data: unknown): () => void {
    const title: SavedGame = {
      ...this.#state,
      scene: 'title',
      score: 0,
      wave: 0,
      wait: 0,
      lives: this.#options.lives,
      options: this.#options,
      shots: [],
    };
    const { options, shots, ...state } =
      data === undefined ? title : checkSaved('snapshot.game', data as SavedGame);
    return () => {
      const { asteroids } = this.#model;
      this.#state = state;
      this.#options = options;
      this.#shots = shots;
      this.#field.max = 2 * MOST_IN_WAVE;
      if (asteroids.fields.includes(this.#field)) return;
      this.#field.population = 0;
      asteroids.fields.push(this.#field);
      this.#model.resolve();
    };
  }
}

/** Adds the arcade game, with an asteroid field of its own. Its state joins the snapshots. */
export const addGame = (sim: Simulation, options: Partial<GameOptions> = {}) =>
  new Game(sim.model, options);
