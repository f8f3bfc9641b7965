import {
  ANY_NUMBER,
  between,
  BOOLEAN,
  check,
  checkText,
  COUNTER,
  eachOf,
  fieldsOf,
  LENGTH,
} from '../../../../sim/check.js';
import { checkOrders } from './orders.js';
import type { ActivePath, PilotState } from './pilot-state.js';

export interface SavedPilot extends PilotState {
  id: string;
  /** Whether the walls have changed since the path was planned. */
  isOutdated: boolean;
}

const POINT = { x: ANY_NUMBER, y: ANY_NUMBER };
const checkPoint = fieldsOf(POINT);

const checkFields = fieldsOf<ActivePath>(
  {
    points: eachOf(checkPoint),
    later: eachOf(checkPoint),
    goals: eachOf(
      fieldsOf({ ...POINT, radius: LENGTH, heading: ANY_NUMBER }, { heading: undefined }),
    ),
    berth: ANY_NUMBER,
    radius: LENGTH,
    at: checkPoint,
    next: COUNTER,
    age: COUNTER,
    fallsShort: BOOLEAN,
    isBlocked: BOOLEAN,
    isDoubtful: BOOLEAN,
    hasArrived: BOOLEAN,
  },
  { isBlocked: false },
);

function checkPath(name: string, given: ActivePath): ActivePath {
  const path = checkFields(name, given);
  check(`${name}.next`, path.next, between(1, path.points.length - 1, true));
  check(`${name}.goals: its length`, path.goals.length, between(1, Infinity));
  return path;
}

export const checkSavedPilots = eachOf(
  fieldsOf<SavedPilot>(
    {
      id: checkText,
      orders: checkOrders,
      standing: checkOrders,
      voyage: checkPath,
      refuge: checkPoint,
      avoided: eachOf(fieldsOf({ ...POINT, radius: LENGTH })),
      held: COUNTER,
      rank: COUNTER,
      isOutdated: BOOLEAN,
    },
    { voyage: undefined, refuge: undefined, avoided: [], held: 0, rank: 0 },
  ),
);
