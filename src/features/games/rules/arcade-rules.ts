import { bearingOf } from '../../../geometry/angles.js';
import { LIMITS } from '../../../geometry/limits.js';
import type { CraftBody } from '../../../sim/craft/craft-body.js';
import type { Model } from '../../../sim/model.js';
import type { Snapshot } from '../../../sim/snapshot/format.js';
import type { Activity, FatalHit, System } from '../../../sim/system.js';
import type { GameStatus, Scene } from '../../../sim/types.js';
import { AsteroidSystem } from '../../asteroids/rules/asteroid-system.js';
import type { AsteroidHit } from '../../asteroids/rules/asteroid-system.js';
import { FIELD_DEFAULTS } from '../../asteroids/rules/asteroid.js';
import type { Field } from '../../asteroids/rules/asteroid.js';
import { checkSaved } from './game-state.js';
import type { GameOptions, GameState, SavedGame, Shot } from './game-state.js';
import { flyShots, shotFrom } from './shots.js';
import { livesOf } from './standing.js';

/** Slow enough that spinning on the spot with the trigger held seldom wins. */
const RELOAD_STEPS = 18;
const BREATHER_STEPS = 120;
/** A trigger still being hammered must not skip the final score: it has to rest for so long first. */
const ENDING_STEPS = 60;
const RESTING_STEPS = 40;
const SPEED_UP_PER_WAVE = 0.25;
const FRAGMENT_PACE = 1.5;
const POINTS_BY_SIZE = { 1: 50, 2: 20 };
/** The fragments of the largest wave stay under the limit of a field. */
const MOST_IN_WAVE = LIMITS.asteroids / 2;

const AT_TITLE = { scene: 'title', score: 0, wave: 0, wait: 0 } as const;

/** The arcade game's rules: shots, score, lives and waves. Nothing here commits. */
export class ArcadeRules implements System {
  readonly name = 'game';
  shots: Shot[] = [];
  readonly field: Field;
  #state: GameState = { ...AT_TITLE, lives: 0, reload: 0, held: false };
  readonly #rocks: AsteroidSystem;
  readonly #model: Model;

  constructor(
    model: Model,
    public options: GameOptions,
  ) {
    this.#model = model;
    this.#rocks = AsteroidSystem.of(model);
    this.field = this.#rocks.fields.add(
      { ...FIELD_DEFAULTS, count: 0, max: LIMITS.asteroids },
      this.name,
    );
    this.configure(options);
  }

  get status(): GameStatus {
    const { scene, score, lives, wave } = this.#state;
    return { scene, score, lives, wave };
  }

  get activity(): Activity {
    return this;
  }

  get scene(): Scene {
    return this.#state.scene;
  }

  get running(): boolean {
    return this.#state.scene === 'play' || this.#state.scene === 'wave-cleared';
  }

  get paused(): boolean {
    return this.#state.scene === 'pause';
  }

  get groundsCraft(): boolean {
    return !this.running;
  }

  get busy(): boolean {
    return this.shots.length > 0 || this.#state.wait > 0 || this.#state.reload > 0;
  }

  /** Behind the title, a field drifts that keeps itself full. */
  configure(options: GameOptions): void {
    const { asteroidRadius, harmless } = options;
    this.options = options;
    Object.assign(this.field, { asteroidRadius, harmless });
    if (this.#state.scene !== 'title') return;
    const { lives, speed, collisions } = options;
    const count = Math.min(options.count, MOST_IN_WAVE);
    this.#state.lives = lives;
    this.#rocks.fields.configure(this.field, {
      ...this.field,
      count,
      max: LIMITS.asteroids,
      speed,
      collisions,
    });
  }

  start(): void {
    const { fields } = this.#rocks;
    const { lives } = this.options;
    Object.assign(this.#state, { score: 0, lives, wave: 0, reload: RELOAD_STEPS });
    this.shots = [];
    fields.empty(this.field);
    this.#model.renewFleet('recovery');
    this.#nextWave();
    this.#score(0);
  }

  pause(): void {
    if (this.running) this.#show('pause', this.#state.wait);
  }

  resume(): void {
    const { wait } = this.#state;
    if (this.paused) this.#show(wait ? 'wave-cleared' : 'play', wait);
  }

  beforeStep(): void {
    const state = this.#state;
    const { fire } = this.#model.body.controls.current;
    const pressed = fire && !state.held;
    state.held = fire;
    if (pressed && this.paused) this.resume();
    else if (pressed && !this.running && !state.wait) this.start();
    else if (pressed && !this.running) state.wait = Math.max(state.wait, RESTING_STEPS);
    if (this.paused) return;
    if (state.wait) state.wait--;
    if (!state.wait && state.scene === 'wave-cleared') this.#nextWave();
  }

  planStep(): void {
    const { craft, controls, spec } = this.#model.body;
    const state = this.#state;
    if (state.reload) state.reload--;
    if (controls.current.fire && !state.reload && this.running && craft.state !== 'destroyed') {
      this.shots.push(shotFrom(craft, spec.yAxis));
      state.reload = RELOAD_STEPS;
    }
    this.shots = flyShots(this.#model, this.#rocks, this.shots, ({ obstacle }) => {
      if (this.running) this.#score(POINTS_BY_SIZE[obstacle.size]);
    });
  }

  /** Only the main craft plays, so only its loss costs a life. */
  destroyed(body: CraftBody, hit: FatalHit | undefined): void {
    const by = (hit as Partial<AsteroidHit> | undefined)?.asteroid;
    const { fields } = this.#rocks;
    if (by) fields.break(by, bearingOf(by.vx, by.vy));
    fields.shatter();
    if (body !== this.#model.body) return;
    this.#state.lives = Math.max(0, this.#state.lives - 1);
    this.#score(0);
    if (this.#state.lives && livesOf(body) !== 0) return;
    // The wreck stays until the next game.
    body.timer = 0;
    this.#show('game-over', ENDING_STEPS);
  }

  afterStep(): void {
    const { scene, wave } = this.#state;
    if (scene !== 'play' || this.field.population) return;
    if (wave < this.options.waves) {
      this.#show('wave-cleared', BREATHER_STEPS);
    } else {
      this.#model.body.halt();
      this.#show('won', ENDING_STEPS);
    }
  }

  reset(): void {
    const hadBegun = this.#state.scene !== 'title';
    this.#state = { ...AT_TITLE, lives: 0, reload: 0, held: false };
    this.shots = [];
    this.configure(this.options);
    if (hadBegun) this.#show('title', 0);
  }

  save(): Partial<Snapshot> {
    return { game: this.#saved };
  }

  get #saved(): SavedGame {
    const { wait, reload, held } = this.#state;
    return { ...this.status, wait, reload, held, options: this.options, shots: this.shots };
  }

  /** A snapshot of a world without a game opens behind the title. */
  load({ game: data }: Snapshot): () => void {
    const { lives } = this.options;
    const { options, shots, ...state } =
      data === undefined
        ? { ...this.#saved, ...AT_TITLE, lives, shots: [] }
        : checkSaved('snapshot.game', data as SavedGame);
    return () => {
      const wait = Math.min(state.wait, BREATHER_STEPS);
      this.#state = { ...state, wait, reload: Math.min(state.reload, RELOAD_STEPS) };
      this.options = options;
      this.shots = shots;
      this.field.max = LIMITS.asteroids;
      const { fields } = this.#rocks;
      if (fields.list.includes(this.field)) return;
      fields.list.push(this.field);
      this.configure(options);
    };
  }

  #show(scene: Scene, wait: number): void {
    Object.assign(this.#state, { scene, wait });
    this.#model.events.emit('scene', this.status);
  }

  #score(points: number): void {
    this.#state.score += points;
    this.#model.events.emit('score', { ...this.status, points });
  }

  #nextWave(): void {
    const { count, speed, collisions } = this.options;
    const wave = ++this.#state.wave;
    const pace = Math.min(speed * (1 + SPEED_UP_PER_WAVE * (wave - 1)), LIMITS.speed);
    Object.assign(this.field, { count: 0, speed: pace, collisions });
    const { fields } = this.#rocks;
    // Placed asteroids are the first wave, and count towards the size of the later ones.
    const placed = this.field.placements?.().length ?? 0;
    const size = Math.min(Math.max(count + placed, 1) + wave - 1, MOST_IN_WAVE);
    if (wave === 1) fields.placeAll(this.field);
    for (let i = wave === 1 ? placed : 0; i < size; i++) fields.enter(this.field);
    // From here on the field's speed is only that of the fragments.
    this.field.speed = Math.min(pace * FRAGMENT_PACE, LIMITS.speed);
    this.#show('play', 0);
  }
}
