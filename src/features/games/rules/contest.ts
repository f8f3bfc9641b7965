import { COUNTER, fieldsOf } from '../../../sim/check.js';
import { isPowered } from '../../../sim/craft/controls.js';
import type { CraftBody } from '../../../sim/craft/craft-body.js';
import type { Model, SystemKind } from '../../../sim/model.js';
import type { SavedCraft, Snapshot } from '../../../sim/snapshot/format.js';
import type { System } from '../../../sim/system.js';
import type { GameStatus } from '../../../sim/types.js';
import { finishes, livesOf } from './standing.js';

const SCENES = ['title', 'play', 'won', 'game-over'] as const;

interface ContestState {
  scene: (typeof SCENES)[number];
  /** The pickups that have been taken. */
  score: number;
}

const checkSaved = fieldsOf<ContestState>({ scene: SCENES, score: COUNTER });

function hasBegun(body: CraftBody): boolean {
  const { controls, atStart, options, losses } = body;
  const { current } = controls;
  const hasMoved = !atStart && !options.speed;
  return isPowered(current) || !!current.turn || hasMoved || losses > 0 || finishes.has(body);
}

/**
 * The scenes of a world that has a finish, or a craft with lives. It ends when every player has
 * finished or has no life left, and is won if any has finished. Nothing here commits.
 */
export class Contest implements System {
  readonly name = 'contest';
  state: ContestState = { scene: 'title', score: 0 };
  hasFinish = false;
  /** Those that have crossed a finish since the last commit, with the time at which each did. */
  #arrivals: { body: CraftBody; time: number }[] = [];
  #players: { list: CraftBody[]; seenAt: number } | undefined;
  readonly #model: Model;

  /** A world's one contest, which is added when it is first needed. */
  static of(model: Model): Contest {
    return model.systems.find<Contest>('contest') ?? model.systems.add(new Contest(model));
  }

  constructor(model: Model) {
    this.#model = model;
  }

  get players(): CraftBody[] {
    const { fleet } = this.#model;
    if (this.#players?.seenAt !== fleet.changes) {
      const list = fleet.list.filter(({ options }, i) => !i || options.player || options.lives);
      this.#players = { list, seenAt: fleet.changes };
    }
    return this.#players.list;
  }

  /** The arcade game and the dive have scenes of their own, and keep them. */
  get scene(): ContestState['scene'] | undefined {
    const hasOther = this.#model.systems.list.some((system) => system !== this && system.scene);
    const hasStakes = this.hasFinish || this.players.some(({ options }) => options.lives);
    return hasStakes && !hasOther ? this.state.scene : undefined;
  }

  /** A race's clock runs while its craft stand still, or only report where they are. */
  get busy(): boolean {
    return this.hasFinish && this.scene === 'play';
  }

  get status(): GameStatus {
    return { ...this.state, lives: livesOf(this.#model.body) ?? 0, wave: 1 };
  }

  get #isOver(): boolean {
    return this.state.scene === 'won' || this.state.scene === 'game-over';
  }

  arrive(body: CraftBody, time: number): void {
    if (finishes.has(body) || this.#arrivals.some((arrival) => arrival.body === body)) return;
    this.#arrivals.push({ body, time });
    // Its place is settled when all have moved. Until then this shields it.
    finishes.set(body, { time, place: 0 });
  }

  collect(): void {
    this.state.score++;
    if (this.scene) this.#model.events.emit('score', { ...this.status, points: 1 });
  }

  show(scene: ContestState['scene']): void {
    if (scene === this.state.scene || !this.scene) return;
    this.state.scene = scene;
    this.#model.events.emit('scene', this.status);
  }

  /** Ends it now, however the players stand. */
  end(): void {
    if (!this.#isOver)
      this.show(this.players.some((body) => finishes.has(body)) ? 'won' : 'game-over');
  }

  shields(body: CraftBody): boolean {
    return finishes.has(body) || (this.state.scene === 'won' && !!this.scene);
  }

  keepsWreck(body: CraftBody): boolean {
    return livesOf(body) === 0;
  }

  renewed(body: CraftBody): boolean {
    return finishes.delete(body);
  }

  saveCraft(body: CraftBody): Partial<SavedCraft> {
    return { finish: finishes.get(body) };
  }

  loadCraft(body: CraftBody, { finish }: SavedCraft): void {
    if (finish) finishes.set(body, finish);
    else finishes.delete(body);
  }

  committing(): void {
    this.#place();
    if (this.#isOver || !this.scene) return;
    const { players } = this;
    if (players.every((body) => finishes.has(body) || livesOf(body) === 0)) this.end();
    else if (players.some(hasBegun)) this.show('play');
  }

  restart(): boolean {
    const wasOver = this.#isOver;
    this.state.score = 0;
    if (wasOver) this.show('title');
    return wasOver;
  }

  reset(): void {
    this.state.score = 0;
    this.show('title');
  }

  /** One that has no stakes and nothing to tell is saved as if it had never been added. */
  save(): Partial<Snapshot> {
    const { scene, score } = this.state;
    return this.scene || score || scene !== 'title' ? { contest: this.state } : {};
  }

  load({ contest: part }: Snapshot): () => void {
    const saved = checkSaved(
      'snapshot.contest',
      (part === undefined ? { scene: 'title', score: 0 } : part) as ContestState,
    );
    return () => (this.state = saved);
  }

  #place(): void {
    if (!this.#arrivals.length) return;
    const places = this.#model.fleet.list.map((body) => finishes.get(body)?.place ?? 0);
    let place = Math.max(0, ...places);
    for (const { body, time } of this.#arrivals.splice(0).sort((a, b) => a.time - b.time)) {
      const finish = { time, place: ++place };
      finishes.set(body, finish);
      body.emit('finish', finish);
    }
  }
}

/** A craft with lives makes its world a game. */
export const CONTEST: SystemKind = {
  name: 'contest',
  isNeededBy: ({ fleet }, snapshot) =>
    snapshot?.contest !== undefined || fleet.list.some(({ options }) => options.lives),
  create: (model) => new Contest(model),
};
