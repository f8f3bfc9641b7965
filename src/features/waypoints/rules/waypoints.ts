import type { CraftHandle } from '../../../api/craft-handle.js';
import type { Simulation } from '../../../api/simulation.js';
import type { Waypoint } from '../../../sim/types.js';
import { WaypointSystem } from './waypoint-system.js';

/** A craft, or a simulation for its main one. */
type Traveller = Simulation | CraftHandle;

function partsOf(traveller: Traveller) {
  const { model, body } = traveller;
  return { model, body, route: WaypointSystem.of(model).routeFor(body) };
}

/** Sets a craft's waypoints, which are reached in turn. An object that was already reached stays so. */
export function setWaypoints(traveller: Traveller, waypoints: readonly Waypoint[]): void {
  const { model, body, route } = partsOf(traveller);
  if (!route.set(waypoints)) return model.commit('unchanged');
  // The craft may stand on the next one.
  body.senses.moved();
  model.commit();
}

/** The same for a list that is costly to make. It is asked for when needed, by the next step. */
export function setWaypointsLater(traveller: Traveller, list: () => readonly Waypoint[]): void {
  const { model, route } = partsOf(traveller);
  route.setLater(list);
  model.commit();
}

/** Makes the waypoint at an index the next one. Those before it count as reached, and no event tells of them. */
export function steerFor(traveller: Traveller, index: number): void {
  const { model, body, route } = partsOf(traveller);
  route.steerFor(index, body);
  model.commit();
}

/** Whether its next waypoint is one that it had passed, and was sent back to. */
export const isSentBack = (traveller: Traveller) => partsOf(traveller).route.isSentBack;
