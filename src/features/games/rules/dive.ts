import type { Simulation } from '../../../api/simulation.js';
import type { Point } from '../../../geometry/space.js';
import { COUNTER, fieldsOf } from '../../../sim/check.js';
import type { CraftBody } from '../../../sim/craft/craft-body.js';
import { CRAFT_RULES } from '../../../sim/craft/options.js';
import type { Model } from '../../../sim/model.js';
import { STEPS_PER_SECOND } from '../../../sim/settings.js';
import type { Snapshot } from '../../../sim/snapshot/format.js';
import type { Scene } from '../../../sim/types.js';
import type { Route } from '../../waypoints/rules/route.js';
import { routeOf } from '../../waypoints/rules/routes-of-craft.js';
import { GameRules } from './game-rules.js';
import type { DiveRule } from './rule-types.js';

/** Scraping along one wall costs one hit in this many steps, not one for every bump. */
const GRACE_STEPS = 1.5 * STEPS_PER_SECOND;

type Saved = Pick<Dive, 'statedLives' | 'reached'>;

const checkSaved = fieldsOf<Saved>(
  { statedLives: CRAFT_RULES.lives, reached: COUNTER },
  { statedLives: undefined },
);

const samePlaces = (a: readonly Point[], b: readonly Point[]) =>
  a.length === b.length && a.every(({ x, y }, i) => x === b[i].x && y === b[i].y);

/** The rule of steering blind: each waypoint scores, and each hit on a wall costs a life. */
export class Dive implements DiveRule {
  statedLives: number | undefined;
  reached = 0;
  /** The waypoints that it is played with, to tell a new set from an edit of this one. */
  #known: Pick<Route, 'sources' | 'points'> = { sources: [], points: [] };
  #isReplaced = false;
  readonly #model: Model;
  readonly #rules: GameRules;

  constructor({ model }: Simulation) {
    this.#model = model;
    this.#rules = GameRules.of(model);
    this.#rules.dive = this;
    model.commit('unchanged');
  }

  get #route(): Route | undefined {
    return routeOf(this.#model, this.#model.body);
  }

  /** Without waypoints or levels, a blind map only hides the craft. */
  get isOn(): boolean {
    return !!(this.#route?.points.length || this.#rules.levels);
  }

  get lives(): number {
    return this.statedLives ?? this.#rules.waves?.lives ?? 5;
  }

  /**
   * During a dive, a route is new if it keeps none of the waypoints. After one it is enough that
   * any has moved, because frameworks reuse their tags. It stays so until the next `note`.
   */
  get isReplaced(): boolean {
    const [route, before] = [this.#route, this.#known];
    if (this.#rules.scene === 'title') return false;
    if (this.#isReplaced || !route || route.sources === before.sources) return this.#isReplaced;
    this.note();
    const known = new Set(before.sources);
    const keepsNone = known.size > 0 && !route.sources.some((source) => known.has(source));
    this.#isReplaced = keepsNone || (this.#rules.ended && !samePlaces(before.points, route.points));
    return this.#isReplaced;
  }

  note(): void {
    const { sources = [], points = [] } = this.#route ?? {};
    this.#known = { sources, points };
    this.#isReplaced = false;
  }

  setLives(lives: number | undefined): void {
    if (lives === this.statedLives) return;
    this.statedLives = lives;
    this.#model.commit();
  }

  remove(): void {
    this.#rules.dive = undefined;
  }

  hit(body: CraftBody): void {
    const [rules, { steps }] = [this.#rules, this.#model];
    const standing = rules.standings.of(body);
    const isSafe = steps < (standing.safeUntil ?? 0) || standing.finish || standing.isOut;
    if (isSafe || !rules.players.includes(body) || this.isReplaced) return;
    standing.safeUntil = steps + GRACE_STEPS;
    standing.isOut = rules.livesOf(body) === 1 || undefined;
    rules.loseLife(body);
  }

  /** Whether it has paid for a hit in this very step, so that being destroyed by it costs no more. */
  hasJustHit(body: CraftBody): boolean {
    return this.#rules.standings.of(body).safeUntil === this.#model.steps + GRACE_STEPS;
  }

  scoreWaypoints(): void {
    const { points = [], remaining = 0 } = this.#route ?? {};
    const gain = points.length - remaining - this.reached;
    this.reached += gain;
    if (gain) this.#rules.addPoints(gain);
  }

  save(): Saved {
    return { statedLives: this.statedLives, reached: this.reached };
  }

  load(data: unknown): () => void {
    const saved =
      data === undefined ? { reached: 0 } : checkSaved('snapshot.game.dive', data as Saved);
    return () => {
      Object.assign(this, saved);
      this.note();
    };
  }

  /** For a snapshot that has no game, from the craft and the route that it does have. */
  guessScene({ reached, atStart }: Snapshot): Scene {
    return !reached.length || (atStart && !reached.includes(true)) ? 'title' : 'play';
  }
}
