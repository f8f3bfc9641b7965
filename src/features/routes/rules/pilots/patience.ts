// What a pilot does when others hold it up: it shows that it waits, and then lets them go first.

import type { CraftBody } from '../../../../sim/craft/craft-body.js';
import type { PilotState } from './pilot-state.js';

/** In steps held up: when a pilot shows that it waits, and when it lets another go first. */
const [SHOWS_WAITING, PATIENCE] = [60, 90];
/** Pilots that have changed places this often cannot pass each other, and wait. */
const MOST_RANK = 4;

export const isWaiting = ({ held, voyage }: PilotState) =>
  held >= SHOWS_WAITING && !voyage?.hasArrived;

export const hasPatience = ({ held }: PilotState) => held <= PATIENCE;

export const losesPatience = ({ held }: PilotState) => held === PATIENCE;

/** Moves a cornered pilot ahead of the one that it holds up. */
export function letGoFirst(cornered: PilotState, { rank }: PilotState): void {
  if (rank < MOST_RANK && cornered.rank <= rank)
    Object.assign(cornered, { rank: rank + 1, held: 0 });
}

/** Notes whether others have held a pilot up in this step. */
export function noteHeld(
  { state, body }: { state: PilotState; body: CraftBody },
  isHeld: boolean,
): void {
  if (!isHeld) state.held = 0;
  // The count goes round, since another may come to be in the way.
  else state.held = state.held === PATIENCE + SHOWS_WAITING ? SHOWS_WAITING + 1 : state.held + 1;
  if (state.held === SHOWS_WAITING && isWaiting(state)) body.emit('wait', { x: body.x, y: body.y });
}
