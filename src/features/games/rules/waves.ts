import { LIMITS } from '../../../geometry/limits.js';
import { between, COUNTER, fieldsOf } from '../../../sim/check.js';
import { CRAFT_RULES } from '../../../sim/craft/options.js';
import type { Model } from '../../../sim/model.js';
import { AsteroidSystem } from '../../asteroids/rules/asteroid-system.js';
import { FIELD_DEFAULTS, FIELD_RULES } from '../../asteroids/rules/asteroid.js';
import type { Field } from '../../asteroids/rules/asteroid.js';

export interface GameOptions {
  /** For each player that has none of its own. */
  lives: number;
  /** Clearing this many wins the level, unless it has a finish. */
  waves: number;
  /** Big asteroids in the first wave. Each wave adds one. */
  count: number;
  /** Their speed in the first wave. */
  speed: number;
  collisions: 'bounce' | 'pass';
  /** A small asteroid's radius. A big one has twice that. */
  asteroidRadius: number;
  /** Whether asteroids pass through the ship. */
  harmless: boolean;
}

const RULES = {
  lives: CRAFT_RULES.lives,
  waves: between(1, 99, true),
  count: FIELD_RULES.count,
  speed: FIELD_RULES.speed,
  collisions: ['bounce', 'pass'],
  asteroidRadius: FIELD_RULES.asteroidRadius,
  harmless: FIELD_RULES.harmless,
};

export const checkOptions = fieldsOf<GameOptions>(RULES, {
  lives: 3,
  waves: 5,
  count: 3,
  speed: 60,
  collisions: 'bounce',
  asteroidRadius: FIELD_DEFAULTS.asteroidRadius,
  harmless: false,
});

type Saved = Pick<Waves, 'options' | 'wave' | 'lives'>;

const checkSaved = fieldsOf<Saved>({
  options: fieldsOf(RULES),
  wave: between(0, 99, true),
  lives: COUNTER,
});

const SPEED_UP_PER_WAVE = 0.25;
const FRAGMENT_PACE = 1.5;
/** The fragments of the largest wave stay under the limit of a field. */
const MOST_IN_WAVE = LIMITS.asteroids / 2;

/** The rule of the arcade game: waves of asteroids, each larger and faster than the last. */
export class Waves {
  /** It is 0 behind the title, and in a level that has no asteroids. */
  wave = 0;
  /** As they were when this game began. */
  lives: number;
  readonly field: Field;
  readonly rocks: AsteroidSystem;

  constructor(
    model: Model,
    public options: GameOptions,
  ) {
    this.rocks = AsteroidSystem.of(model);
    this.field = this.rocks.fields.add({ ...FIELD_DEFAULTS, count: 0 }, 'game');
    this.lives = options.lives;
  }

  /** Whether a wave has been cleared, and another is to come. */
  get isBetween(): boolean {
    return this.wave > 0 && !this.field.population && !this.isDone;
  }

  get isDone(): boolean {
    return this.wave >= this.options.waves && !this.field.population;
  }

  configure(options: GameOptions, isAtTitle: boolean): void {
    const { asteroidRadius, harmless } = options;
    this.options = options;
    Object.assign(this.field, { asteroidRadius, harmless });
    if (isAtTitle) this.rewind(false);
  }

  /** Behind the title, a field drifts that keeps itself full. */
  rewind(carriesLives: boolean): void {
    const { lives, count, speed, collisions } = this.options;
    this.wave = 0;
    if (!carriesLives) this.lives = lives;
    this.rocks.fields.configure(this.field, {
      ...this.field,
      count: Math.min(count, MOST_IN_WAVE),
      max: LIMITS.asteroids,
      speed,
      collisions,
    });
  }

  /** Moves the asteroids, and nothing else, by one step. */
  drift(): void {
    this.rocks.planStep();
    this.rocks.moveStep();
    this.rocks.tellCraft();
  }

  begin(mayBeEmpty: boolean): void {
    this.rocks.fields.empty(this.field);
    if (!mayBeEmpty || this.options.count || this.field.placements?.().length) this.next();
  }

  next(): void {
    const { count, speed, collisions } = this.options;
    const wave = ++this.wave;
    const pace = Math.min(speed * (1 + SPEED_UP_PER_WAVE * (wave - 1)), LIMITS.speed);
    Object.assign(this.field, { count: 0, speed: pace, collisions });
    const { fields } = this.rocks;
    // Placed asteroids are the first wave, and count towards the size of the later ones.
    const placed = this.field.placements?.().length ?? 0;
    const size = Math.min(Math.max(count + placed, 1) + wave - 1, MOST_IN_WAVE);
    if (wave === 1) fields.placeAll(this.field);
    for (let i = wave === 1 ? placed : 0; i < size; i++) fields.enter(this.field);
    // From here on the field's speed is only that of the fragments.
    this.field.speed = Math.min(pace * FRAGMENT_PACE, LIMITS.speed);
  }

  save(): Saved {
    return { options: this.options, wave: this.wave, lives: this.lives };
  }

  /** Without data it opens behind the title. */
  load(data: unknown): () => void {
    const saved =
      data === undefined
        ? { wave: 0, lives: this.options.lives }
        : checkSaved('snapshot.game.waves', data as Saved);
    return () => {
      Object.assign(this, saved);
      this.field.max = LIMITS.asteroids;
      if (!this.wave && !this.rocks.fields.list.includes(this.field)) this.rewind(false);
    };
  }
}
