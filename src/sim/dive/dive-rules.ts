import { ANY_NUMBER, between, fieldsOf } from '../check.js';
import type { Model } from '../model.js';
import { STEPS_PER_SECOND } from '../settings.js';
import type { Snapshot } from '../snapshot/format.js';
import type { System } from '../system.js';
import type { RoutePoint } from '../types.js';

export const FULL_HULL = 5;
/** Scraping along one wall costs one hit in this many steps, not one for every bump. */
const GRACE_STEPS = 1.5 * STEPS_PER_SECOND;

export type DiveScene = 'title' | 'play' | 'won' | 'game-over';

export interface DiveState {
  scene: DiveScene;
  hull: number;
  /** The step from which a collision costs hull again. */
  safeUntil: number;
}

const AT_TITLE: DiveState = { scene: 'title', hull: FULL_HULL, safeUntil: 0 };

const checkSaved = fieldsOf<DiveState>({
  scene: ['title', 'play', 'won', 'game-over'],
  hull: between(0, FULL_HULL, true),
  safeUntil: ANY_NUMBER,
});

/** For a snapshot that has no dive, from the craft and the route that it does have. */
function guessScene({ reached, atStart }: Snapshot): DiveScene {
  if (!reached.length || (atStart && !reached.includes(true))) return 'title';
  return reached.includes(false) ? 'play' : 'won';
}

type World = Pick<Model, 'body' | 'events' | 'steps'>;

/** The rules of steering blind: reach every waypoint before the hull is gone. Nothing here commits. */
export class DiveRules implements System {
  readonly name = 'dive';
  state = { ...AT_TITLE };
  readonly #world: World;
  readonly #waypoints: () => readonly RoutePoint[];

  constructor(world: World, waypoints: () => readonly RoutePoint[]) {
    this.#world = world;
    this.#waypoints = waypoints;
  }

  get ended(): boolean {
    return this.state.scene === 'won' || this.state.scene === 'game-over';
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
    if (ended) this.state = { ...AT_TITLE };
    return ended;
  }

  get underWay(): boolean {
    const { craft, controls } = this.#world.body;
    return !!(craft.speed || controls.current.turn || controls.current.thrust);
  }

  /** Call it with the craft back at its start. */
  begin(): void {
    this.state = { ...AT_TITLE };
    this.#show('play');
  }

  collided(): void {
    const { state } = this;
    const { steps } = this.#world;
    if (state.scene !== 'play' || steps < state.safeUntil) return;
    state.safeUntil = steps + GRACE_STEPS;
    state.hull = Math.max(0, state.hull - 1);
    if (!state.hull) this.#show('game-over');
  }

  /** Grinding on along the rock costs as much as hitting it again. Resting against it does not. */
  afterStep(): void {
    const { colliding, speed } = this.#world.body.craft;
    if (colliding && speed) this.collided();
  }

  arrived(): void {
    if (!this.ended) this.#show('won');
  }

  /** Steering away from the briefing begins the dive too. */
  committing(): void {
    if (this.state.scene === 'title' && this.underWay && this.#waypoints().length)
      this.#show('play');
  }

  save(): DiveState {
    return this.state;
  }

  load(part: unknown, snapshot: Snapshot): () => void {
    const saved =
      part === undefined
        ? { ...AT_TITLE, scene: guessScene(snapshot) }
        : checkSaved('snapshot.dive', part as DiveState);
    return () => {
      this.state = saved;
    };
  }

  #show(scene: DiveScene): void {
    const { body, events } = this.#world;
    this.state.scene = scene;
    if (this.ended) body.halt();
    const score = this.#waypoints().filter(({ reached }) => reached).length;
    events.emit('scene', { scene, score, lives: this.state.hull, wave: 1 });
  }
}
