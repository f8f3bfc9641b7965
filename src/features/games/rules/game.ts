import type { Simulation } from '../../../api/simulation.js';
import { sameValues, withChanges } from '../../../sim/check.js';
import { commitSystemChange } from '../../../sim/edits.js';
import type { Model } from '../../../sim/model.js';
import type { GameStatus } from '../../../sim/types.js';
import { AsteroidSystem } from '../../asteroids/rules/asteroid-system.js';
import type { Field } from '../../asteroids/rules/asteroid.js';
import { ArcadeRules } from './arcade-rules.js';
import { checkOptions } from './game-state.js';
import type { GameOptions, Shot } from './game-state.js';

const rulesOf = (model: Model) => model.systems.find<ArcadeRules>('game');

/** The arcade game. Make one with `addGame`. Once it is removed, its methods do nothing. */
export class Game {
  readonly #model: Model;
  readonly #rules: ArcadeRules;

  /** @internal */
  constructor(model: Model, options: Partial<GameOptions>) {
    if (rulesOf(model)) throw new RangeError('the world already has a game');
    this.#model = model;
    this.#rules = model.systems.add(new ArcadeRules(model, checkOptions('options', options)));
    commitSystemChange(model);
  }

  get status(): GameStatus {
    return this.#rules.status;
  }

  get options(): Readonly<GameOptions> {
    return this.#rules.options;
  }

  get shots(): readonly Readonly<Shot>[] {
    return this.#rules.shots;
  }

  /** @internal */
  get field(): Field {
    return this.#rules.field;
  }

  get #removed(): boolean {
    return rulesOf(this.#model) !== this.#rules;
  }

  /**
   * Changes some options. `asteroidRadius` and `harmless` apply at once, `lives` from the next
   * game, and the others from the next wave.
   */
  configure(options: Partial<GameOptions>): void {
    const next = withChanges(checkOptions, this.#rules.options, options);
    if (this.#removed || sameValues(next, this.#rules.options)) return;
    this.#rules.configure(next);
    commitSystemChange(this.#model);
  }

  /** Begins a new game. */
  start(): void {
    if (this.#removed) return;
    this.#model.start();
    this.#rules.start();
    this.#model.commit();
  }

  pause(): void {
    if (this.#removed || !this.#rules.running) return;
    this.#rules.pause();
    this.#model.commit();
  }

  resume(): void {
    if (this.#removed || !this.#rules.paused) return;
    this.#rules.resume();
    this.#model.commit();
  }

  remove(): void {
    if (this.#removed) return;
    const { systems, body } = this.#model;
    systems.remove(this.#rules);
    AsteroidSystem.of(this.#model).fields.remove(this.#rules.field);
    this.#rules.shots = [];
    if (body.craft.state === 'destroyed') body.respawn('recovery');
    commitSystemChange(this.#model);
  }
}

/** Adds the arcade game, with an asteroid field of its own. Its state joins the snapshots. */
export const addGame = (sim: Simulation, options: Partial<GameOptions> = {}) =>
  new Game(sim.model, options);
