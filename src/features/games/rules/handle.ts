import { between, check, someFieldsOf } from '../../../sim/check.js';
import type { Model } from '../../../sim/model.js';
import type { GameStatus } from '../../../sim/types.js';

const POINTS = between(-1e9, 1e9, true);

/** @internal The rules behind a handle. Their levels count from 0. */
interface Rules {
  readonly activity: unknown;
  readonly status: GameStatus;
  readonly players: readonly { id: string }[];
  readonly levels: { count: number; first: number } | undefined;
  readonly isUnderWay: boolean;
  start(level: number): void;
  pause(): void;
  resume(): void;
  end(): void;
  addPoints(points: number): void;
}

/** What a page or a program may do with a world's game. */
export class ContestHandle {
  readonly #model: Model;
  readonly #rules: Rules;

  /** @internal */
  constructor(model: Model, rules: Rules) {
    this.#model = model;
    this.#rules = rules;
  }

  get status(): GameStatus {
    return this.#rules.status;
  }

  /** The ids of the craft that it waits for. */
  get players(): string[] {
    return this.#rules.players.map(({ id }) => id);
  }

  /** @internal */
  protected get isLive(): boolean {
    return !!this.#rules.activity;
  }

  /** Resets the world and begins a new game, by default at the first `level`. */
  start(options?: { level?: number }): void {
    const { count = 1, first = 0 } = this.#rules.levels ?? {};
    const rules = { level: between(1, count, true) };
    // As a listener it is given an event, which names no level.
    const { level = first + 1 } = someFieldsOf<{ level: number }>(rules)('options', {
      level: options?.level,
    });
    this.#act(() => this.#rules.start(level - 1));
  }

  pause(): void {
    this.#act(() => this.#rules.pause());
  }

  resume(): void {
    this.#act(() => this.#rules.resume());
  }

  /** Ends the level as it stands: won if any player has finished, and otherwise lost. */
  end(): void {
    if (this.#rules.isUnderWay) this.#act(() => this.#rules.end());
  }

  /** It does nothing before the start or after the end. The score never falls below 0. */
  addPoints(points: number): void {
    check('points', points, POINTS);
    if (this.#rules.isUnderWay) this.#act(() => this.#rules.addPoints(points));
  }

  #act(action: () => void): void {
    if (!this.isLive) return;
    action();
    this.#model.commit('unchanged');
  }
}

/** The same game, as a blind map gives it. Its `start()` also ends a pause of the world. */
export type DiveHandle = Pick<ContestHandle, 'status' | 'start'>;
