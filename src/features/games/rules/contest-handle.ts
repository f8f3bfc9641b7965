import type { Simulation } from '../../../api/simulation.js';
import { reset } from '../../../sim/reset.js';
import type { GameStatus } from '../../../sim/types.js';
import type { Contest } from './contest.js';

/** The game that a world is while it has a finish, or a craft with lives. */
export interface ContestHandle {
  /** Its `score` is the pickups that have been taken, and its `lives` the main craft's. */
  readonly status: GameStatus;
  /** The ids of the craft that it waits for. */
  readonly players: string[];
  /** Resets the world, and begins. */
  start(): void;
  /** Ends it as it stands: won if any player has finished, and otherwise lost. */
  end(): void;
}

/** Nothing if the world has no stakes, or has the arcade game or a dive. */
export function contestOf(sim: Simulation): ContestHandle | undefined {
  const { model } = sim;
  const contest = model.systems.find<Contest>('contest');
  if (!contest?.scene) return undefined;
  return {
    get status() {
      return contest.status;
    },
    get players() {
      return contest.players.map(({ id }) => id);
    },
    start() {
      // Straight to the new game, with no title told of on the way.
      contest.state.scene = 'title';
      reset(model);
      contest.show('play');
      model.commit();
    },
    end() {
      contest.end();
      model.commit();
    },
  };
}
