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
import type { ActivePath, PilotState } from './pilot.js';

export interface SavedPilot extends PilotState {
  id: string;
  /** Whether the walls have changed since the path was planned. */
  isOutdated: boolean;
}

const POINT = { x: ANY_NUMBER, y: ANY_NUMBER };
const checkPoint = fieldsOf(POINT);

const checkFields = fieldsOf<ActivePath>({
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
  isDoubtful: BOOLEAN,
  hasArrived: BOOLEAN,
});

function checkVoyage(name: string, given: ActivePath): ActivePath {
  const voyage = checkFields(name, given);
  check(`${name}.next`, voyage.next, between(1, voyage.points.length - 1, true));
  check(`${name}.goals: its length`, voyage.goals.length, between(1, Infinity));
  return voyage;
}

export const checkSavedPilots = eachOf(
  fieldsOf<SavedPilot>(
    {
      id: checkText,
      orders: checkOrders,
      standing: checkOrders,
      voyage: checkVoyage,
      refuge: checkPoint,
      isOutdated: BOOLEAN,
    },
    { voyage: undefined, refuge: undefined },
  ),
);
