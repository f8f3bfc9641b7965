import { ANY_NUMBER, between, check, COUNTER, fieldsOf } from '../../../sim/check.js';
import { isPowered } from '../../../sim/craft/controls.js';
import type { CraftBody } from '../../../sim/craft/craft-body.js';
import type { Model } from '../../../sim/model.js';
import { STEPS_PER_SECOND } from '../../../sim/settings.js';
import type { Snapshot } from '../../../sim/snapshot/format.js';
import type { System } from '../../../sim/system.js';
import type { GameStatus } from '../../../sim/types.js';
import type { Route } from '../../waypoints/rules/route.js';
import { routeOf } from '../../waypoints/rules/routes-of-craft.js';
import { DiveLevel } from './dive-level.js';
import { GAME_RULES } from './game-state.js';
import { livesOf } from './standing.js';

export const DIVE_LIVES = 5;
/** Scraping along one wall costs one hit in this many steps, not one for every bump. */
const GRACE_STEPS = 1.5 * STEPS_PER_SECOND;

export type DiveScene = 'title' | 'play' | 'won' | 'game-over';

export interface DiveState {
  scene: DiveScene;
  /** The hits that a whole hull takes, and those that are left. */
  lives: number;
  hull: number;
  /** The step from which a collision costs hull again. */
  safeUntil: number;
}

const atTitle = (lives: number): DiveState => ({
  scene: 'title',
  lives,
  hull: lives,
  safeUntil: 0,
});

const checkSaved = fieldsOf<DiveState>({
  scene: ['title', 'play', 'won', 'game-over'],
  lives: GAME_RULES.lives,
  hull: COUNTER,
  safeUntil: ANY_NUMBER,
});

/** For a snapshot that has no dive, from the craft and the route that it does have. */
function guessScene({ reached, atStart }: Snapshot): DiveScene {
  if (!reached.length || (atStart && !reached.includes(true))) return 'title';
  return reached.includes(false) ? 'play' : 'won';
}

/** The rules of steering blind: reach every waypoint before the hull is gone. Nothing here commits. */
export class DiveRules implements System {
  readonly name = 'dive';
  state = atTitle(DIVE_LIVES);
  readonly #level = new DiveLevel();
  readonly #model: Model;

  constructor(model: Model) {
    this.#model = model;
  }

  get #route(): Route | undefined {
    return routeOf(this.#model, this.#model.body);
  }

  /** Without waypoints there is no game. */
  get scene(): DiveScene | undefined {
    return this.#route?.points.length ? this.state.scene : undefined;
  }

  /** Its score is the number of waypoints reached. */
  get status(): GameStatus {
    const score = this.#route?.points.filter(({ reached }) => reached).length ?? 0;
    return { scene: this.state.scene, score, lives: this.state.hull, wave: 1 };
  }

  get ended(): boolean {
    return this.state.scene === 'won' || this.state.scene === 'game-over';
  }

  /** Whether a new level has come. What that has put where the craft stands does not count. */
  get #isOutdated(): boolean {
    return this.state.scene !== 'title' && this.#level.isReplacedBy(this.#route, this.ended);
  }

  /** A sunk craft goes no farther. */
  get groundsCraft(): boolean {
    return this.state.scene === 'game-over';
  }

  get closesRoute(): boolean {
    return this.groundsCraft;
  }

  /** A craft that a script has restarted is no longer sunk. */
  restart(): boolean {
    const { ended } = this;
    if (ended) this.state = atTitle(this.state.lives);
    return ended;
  }

  reset(): void {
    const hadBegun = this.state.scene !== 'title';
    this.state = atTitle(this.state.lives);
    if (hadBegun) this.#show('title');
  }

  get underWay(): boolean {
    const { craft, controls } = this.#model.body;
    return !!(craft.speed || controls.current.turn || isPowered(controls.current));
  }

  /** A dive that is under way keeps the hits that it has taken, but is not sunk by the change. */
  setLives(lives: number): void {
    const { state } = this;
    if (state.hull) state.hull = Math.max(1, state.hull + lives - state.lives);
    state.lives = lives;
    if (state.scene === 'title') state.hull = lives;
  }

  /** Goes back to the start, with a whole hull and no waypoint reached. */
  begin(scene: 'title' | 'play'): void {
    const { systems, body } = this.#model;
    this.#route?.restart();
    for (const system of systems.list) system.restart?.();
    this.#model.renewFleet('alive');
    // A start that touches the rock costs nothing.
    body.senses.reportTouch();
    this.state = atTitle(this.state.lives);
    this.#show(scene);
  }

  collided(body: CraftBody): void {
    if (body !== this.#model.body) return;
    const { state } = this;
    const { steps } = this.#model;
    if (state.scene !== 'play' || steps < state.safeUntil || this.#isOutdated) return;
    state.safeUntil = steps + GRACE_STEPS;
    state.hull = Math.max(0, state.hull - 1);
    if (!state.hull) this.#show('game-over');
  }

  /** Grinding on along the rock costs as much as hitting it again. Resting against it does not. */
  afterStep(): void {
    const { colliding, speed } = this.#model.body.craft;
    if (colliding && speed) this.collided(this.#model.body);
  }

  /** A craft with no life left is sunk, whatever is left of its hull. */
  destroyed(body: CraftBody): void {
    if (body === this.#model.body && livesOf(body) === 0 && !this.ended) this.#show('game-over');
  }

  arrived(): void {
    if (!this.ended && !this.#isOutdated) this.#show('won');
  }

  committing(): void {
    if (this.#isOutdated) {
      this.begin('title');
      this.#model.report();
    }
    // Steering away from the briefing begins the dive too.
    if (this.state.scene === 'title' && this.underWay && this.scene) this.#show('play');
  }

  save(): Partial<Snapshot> {
    return { dive: this.state };
  }

  load(snapshot: Snapshot): () => void {
    const part = snapshot.dive;
    const saved =
      part === undefined
        ? { ...atTitle(this.state.lives), scene: guessScene(snapshot) }
        : checkSaved('snapshot.dive', part as DiveState);
    check('snapshot.dive.hull', saved.hull, between(0, saved.lives));
    return () => {
      this.state = saved;
      this.#level.note(this.#route);
    };
  }

  #show(scene: DiveScene): void {
    const { body, events } = this.#model;
    this.state.scene = scene;
    if (this.ended) body.halt();
    this.#level.note(this.#route);
    events.emit('scene', this.status);
  }
}
