import type { Point } from '../../../../geometry/space.js';
import { checkText, fieldsOf } from '../../../../sim/check.js';
import type { CraftBody } from '../../../../sim/craft/craft-body.js';
import type { Model } from '../../../../sim/model.js';
import type { RoutePoint } from '../../../../sim/types.js';
import { routeOf } from '../../../waypoints/rules/routes-of-craft.js';
import { checkPoint } from '../paths/find-route.js';
import type { Goal } from './plan.js';

/** A pilot plans for the next waypoint, and for this many after it. */
const LATER_LEGS = 6;

export interface Orders {
  mode: 'none' | 'waypoints' | 'patrol' | 'chase' | 'goto';
  /** For `chase`: the id of the craft to follow. By default it is the main one. */
  chase?: string;
  /** For `goto`. */
  to?: Point;
}

export const NO_ORDERS: Orders = { mode: 'none' };

const checkFields = fieldsOf<Orders>(
  { mode: ['none', 'waypoints', 'patrol', 'chase', 'goto'], chase: checkText, to: checkPoint },
  { chase: undefined, to: undefined },
);

export function checkOrders(name: string, given: Orders): Orders {
  const orders = checkFields(name, given);
  if (orders.mode === 'goto') checkPoint(`${name}.to`, given.to as Point);
  return orders;
}

const goalOf = ({ x, y, radius, heading }: RoutePoint): Goal => ({ x, y, radius, heading });

/** Where a craft is to go, in turn. */
export function goalsFor(
  model: Model,
  { mode, to }: Orders,
  body: CraftBody,
  quarry: CraftBody | undefined,
): Goal[] {
  if (mode === 'goto' && to) return [{ ...to, radius: 0 }];
  if (mode === 'chase')
    return quarry?.present && quarry !== body
      ? [{ x: quarry.x, y: quarry.y, radius: quarry.radius + body.radius }]
      : [];
  const points = mode === 'none' ? [] : (routeOf(model, body)?.points ?? []);
  const next = points.findIndex(({ reached }) => !reached);
  // The last waypoint is reached at its rim, but the craft goes on to its centre.
  if (next < 0) return points.slice(-1).map(goalOf);
  const again =
    mode === 'patrol' && points.length > 1 ? points.slice(0, Math.min(next + 1, LATER_LEGS)) : [];
  const ahead = [...points.slice(next, next + 1 + LATER_LEGS), ...again].slice(0, 1 + LATER_LEGS);
  // The later legs are drawn, and must not give a secret away.
  const secret = ahead.findIndex((point, i) => i && point.secret);
  return (secret < 0 ? ahead : ahead.slice(0, secret)).map(goalOf);
}
