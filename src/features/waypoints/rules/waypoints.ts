import type { CraftHandle } from '../../../api/craft-handle.js';
import type { Simulation } from '../../../api/simulation.js';
import type { Waypoint } from '../../../sim/types.js';
import { WaypointSystem } from './waypoint-system.js';

/** A simulation stands for its main craft. */
type Traveller = Simulation | CraftHandle;

function partsOf(traveller: Traveller) {
  const { model, body } = traveller;
  return { model, body, route: WaypointSystem.of(model).routeFor(body) };
}

/** Sets a craft's waypoints, which are reached in turn. An object that was already reached stays so. */
export function setWaypoints(traveller: Traveller, waypoints: readonly Waypoint[]): void {
  const { model, body, route } = partsOf(traveller);
  if (!route.set(waypoints)) return model.commit('unchanged');
  // The craft may already be on the next waypoint.
  body.senses.moved();
  model.commit();
}

/** Like `setWaypoints`, but calls `list` only when needed, by the next step. */
export function setWaypointsLater(traveller: Traveller, list: () => readonly Waypoint[]): void {
  const { model, route } = partsOf(traveller);
  route.setLater(list);
  model.commit();
}

/** Makes a waypoint the next. Earlier waypoints count as reached, with no events. */
export function steerFor(traveller: Traveller, index: number): void {
  const { model, body, route } = partsOf(traveller);
  route.steerFor(index, body);
  model.commit();
}

/** Whether the craft was sent back to a waypoint that it had passed. */
export const isSentBack = (traveller: Traveller) => partsOf(traveller).route.isSentBack;
