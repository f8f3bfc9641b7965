import type { CraftBody } from '../../../sim/craft/craft-body.js';
import type { Fleet } from '../../../sim/craft/fleet.js';
import type { SavedCraft } from '../../../sim/snapshot/format.js';

/** How one craft stands in its game. */
export type Standing = Pick<SavedCraft, 'losses' | 'finish' | 'reload' | 'safeUntil' | 'isOut'>;

/** The parts that a world's craft play. */
interface Roles {
  /** The game waits for these. */
  players: CraftBody[];
  /** The players' shots destroy these. */
  targets: CraftBody[];
  hasLives: boolean;
  /** Whether any craft asks for a game with shots. */
  hasGuns: boolean;
}

const asksForGuns = ({ options }: CraftBody) =>
  options.score !== undefined || options.fires !== undefined;

export const makesGame = (body: CraftBody) => !!body.options.lives || asksForGuns(body);

function isPlayer(body: CraftBody, index: number): boolean {
  const { harmful, player, lives } = body.options;
  return !index || (!harmful && !!(player || (lives && !asksForGuns(body))));
}

function isTarget(body: CraftBody, index: number): boolean {
  const { harmful, score, fires } = body.options;
  return !!harmful || score !== undefined || (!!fires && !isPlayer(body, index));
}

/** Each craft's part in the game, and how it stands. */
export class Standings {
  #standings = new WeakMap<CraftBody, Standing>();
  /** Those that have crossed a finish since the last commit. */
  readonly #arrivals: { body: CraftBody; time: number }[] = [];
  #roles: (Roles & { revision: number }) | undefined;
  readonly #fleet: Fleet;

  constructor(fleet: Fleet) {
    this.#fleet = fleet;
  }

  get roles(): Roles {
    const { list, revision } = this.#fleet;
    if (this.#roles?.revision !== revision)
      this.#roles = {
        revision,
        players: list.filter(isPlayer),
        targets: list.filter(isTarget),
        hasLives: list.some(({ options }) => options.lives),
        hasGuns: list.some(asksForGuns),
      };
    return this.#roles;
  }

  of(body: CraftBody): Standing {
    return this.#standings.get(body) ?? this.set(body, { losses: 0 });
  }

  set(body: CraftBody, { losses, finish, reload, safeUntil, isOut }: Standing): Standing {
    const standing = { losses, finish, reload, safeUntil, isOut };
    this.#standings.set(body, standing);
    return standing;
  }

  /** For another level, the players keep their losses. */
  clear(carriesLives: boolean): void {
    const kept = carriesLives ? this.roles.players.map((body) => ({ body, ...this.of(body) })) : [];
    this.#standings = new WeakMap();
    for (const { body, losses, isOut } of kept) this.set(body, { losses, isOut });
  }

  arrive(body: CraftBody, time: number): void {
    const standing = this.of(body);
    if (standing.finish) return;
    this.#arrivals.push({ body, time });
    // Its place is settled when all have moved. Until then this shields it.
    standing.finish = { time, place: 0 };
  }

  placeArrivals(): void {
    if (!this.#arrivals.length) return;
    let place = Math.max(0, ...this.#fleet.list.map((body) => this.of(body).finish?.place ?? 0));
    for (const { body, time } of this.#arrivals.splice(0).sort((a, b) => a.time - b.time)) {
      const finish = { time, place: ++place };
      this.of(body).finish = finish;
      body.emit('finish', { ...finish });
    }
  }
}
