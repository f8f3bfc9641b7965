import { COUNTER, fieldsOf } from './check.js';
import { isPowered } from './craft/controls.js';
import type { CraftBody } from './craft/craft-body.js';
import type { Model } from './model.js';
import type { System } from './system.js';
import type { GameStatus } from './types.js';

const SCENES = ['title', 'play', 'won', 'game-over'] as const;

interface ContestState {
  scene: (typeof SCENES)[number];
  /** The pickups that have been taken. */
  score: number;
}

const checkSaved = fieldsOf<ContestState>({ scene: SCENES, score: COUNTER });

function hasBegun({ controls: { current }, atStart, options, losses, finish }: CraftBody): boolean {
  const hasMoved = !atStart && !options.speed;
  return isPowered(current) || !!current.turn || hasMoved || losses > 0 || !!finish;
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

  get shieldsCraft(): boolean {
    return this.state.scene === 'won' && !!this.scene;
  }

  get status(): GameStatus {
    return { ...this.state, lives: this.#model.body.lives ?? 0, wave: 1 };
  }

  get #isOver(): boolean {
    return this.state.scene === 'won' || this.state.scene === 'game-over';
  }

  arrive(body: CraftBody, time: number): void {
    if (body.finish || this.#arrivals.some((arrival) => arrival.body === body)) return;
    this.#arrivals.push({ body, time });
    // Its place is settled when all have moved. Until then this shields it.
    body.finish = { time, place: 0 };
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
    if (!this.#isOver) this.show(this.players.some(({ finish }) => finish) ? 'won' : 'game-over');
  }

  committing(): void {
    this.#place();
    if (this.#isOver || !this.scene) return;
    const { players } = this;
    if (players.every(({ finish, lives }) => finish || lives === 0)) this.end();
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
  save(): ContestState | undefined {
    const { scene, score } = this.state;
    return this.scene || score || scene !== 'title' ? this.state : undefined;
  }

  load(part: unknown): () => void {
    const saved = checkSaved(
      'snapshot.contest',
      (part === undefined ? { scene: 'title', score: 0 } : part) as ContestState,
    );
    return () => (this.state = saved);
  }

  #place(): void {
    if (!this.#arrivals.length) return;
    const places = this.#model.fleet.list.map(({ finish }) => finish?.place ?? 0);
    let place = Math.max(0, ...places);
    for (const { body, time } of this.#arrivals.splice(0).sort((a, b) => a.time - b.time)) {
      body.finish = { time, place: ++place };
      body.herald('finish', body.finish);
    }
  }
}
