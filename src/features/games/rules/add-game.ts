import type { Simulation } from '../../../api/simulation.js';
import { sameValues, withChanges } from '../../../sim/check.js';
import { commitSystemChange } from '../../../sim/edits.js';
import type { Model } from '../../../sim/model.js';
import type { Field } from '../../asteroids/rules/asteroid.js';
import { GameRules } from './game-rules.js';
import { ContestHandle } from './handle.js';
import type { Shot } from './saved-game.js';
import { checkOptions, Waves } from './waves.js';
import type { GameOptions } from './waves.js';

/** A world's game, with waves of asteroids. Make one with `addGame`. Once it is removed, its methods do nothing. */
export class Game extends ContestHandle {
  readonly #waves: Waves;
  readonly #model: Model;
  readonly #rules: GameRules;

  /** @internal */
  constructor(model: Model, options: Partial<GameOptions>) {
    const checked = checkOptions('options', options);
    super(model, GameRules.of(model));
    this.#model = model;
    this.#rules = GameRules.of(model);
    if (this.#rules.waves) throw new RangeError('the world already has a game');
    this.#waves = new Waves(model, checked);
    this.#rules.setWaves(this.#waves);
    commitSystemChange(model);
  }

  get options(): Readonly<GameOptions> {
    return this.#waves.options;
  }

  get shots(): readonly Readonly<Shot>[] {
    return this.isLive ? this.#rules.shots.list : [];
  }

  /** @internal */
  get field(): Field {
    return this.#waves.field;
  }

  /** @internal */
  protected override get isLive(): boolean {
    return this.#rules.waves === this.#waves;
  }

  /**
   * Changes some options. `asteroidRadius` and `harmless` apply at once, `lives` from the next
   * game, and the others from the next wave.
   */
  configure(options: Partial<GameOptions>): void {
    const next = withChanges(checkOptions, this.options, options);
    if (!this.isLive || sameValues(next, this.options)) return;
    this.#waves.configure(next, this.#rules.scene === 'title');
    commitSystemChange(this.#model);
  }

  remove(): void {
    if (!this.isLive) return;
    this.#waves.rocks.fields.remove(this.field);
    this.#rules.setWaves(undefined);
    commitSystemChange(this.#model);
  }
}

/** Adds waves of asteroids, in a field of their own, to a world's game. Their state joins the snapshots. */
export const addGame = (sim: Simulation, options: Partial<GameOptions> = {}) =>
  new Game(sim.model, options);
