import type { CraftBody } from '../../../sim/craft/craft-body.js';
import type { Model } from '../../../sim/model.js';
import type { WaypointSystem } from './waypoint-system.js';

/** A craft's waypoints, if it has been given any. */
export const routeOf = ({ systems }: Model, body: CraftBody) =>
  systems.find<WaypointSystem>('waypoints')?.routes.get(body);
