import type { Simulation } from '../../../api/simulation.js';
import type { Model } from '../../../sim/model.js';
import type { GameStatus } from '../../../sim/types.js';
import { DiveRules } from './dive-rules.js';
import type { DiveScene } from './dive-rules.js';

/** The game of steering blind, added to a world. Its state joins the snapshots. */
export class Dive {
  readonly #model: Model;
  readonly #rules: DiveRules;

  constructor(sim: Simulation) {
    this.#model = sim.model;
    this.#rules = sim.model.systems.add(new DiveRules(sim.model));
    sim.model.commit('unchanged');
  }

  get scene(): DiveScene {
    return this.#rules.state.scene;
  }

  get status(): GameStatus {
    return this.#rules.status;
  }

  /** The hits that a whole hull takes. */
  get lives(): number {
    return this.#rules.state.lives;
  }

  set lives(lives: number) {
    if (lives === this.lives) return;
    this.#rules.setLives(lives);
    this.#model.commit();
  }

  /** The hits that are left. */
  get hull(): number {
    return this.#rules.state.hull;
  }

  get ended(): boolean {
    return this.#rules.ended;
  }

  /** Whether the craft is moving or being steered. */
  get underWay(): boolean {
    return this.#rules.underWay;
  }

  /** Begins from the start, with a whole hull and no waypoint reached. */
  start(): void {
    const model = this.#model;
    model.start();
    this.#rules.begin('play');
    model.commit();
  }

  remove(): void {
    this.#model.systems.remove(this.#rules);
  }
}

/** What a page may do with a dive. */
export interface DiveHandle {
  /** Its `score` is the waypoints reached, and its `lives` the hits that are left. */
  readonly status: GameStatus;
  /** Begins from the start, with a whole hull and no waypoint reached. It ends any pause. */
  start(): void;
}
