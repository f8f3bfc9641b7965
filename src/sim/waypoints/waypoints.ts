import type { Model } from '../model.js';
import type { Simulation } from '../simulation.js';
import type { Waypoint } from '../types.js';
import { Route } from './route.js';

const routeOf = (model: Model) =>
  model.systems.find<Route>('reached') ?? model.systems.add(new Route(model));

/** Sets the waypoints, which are reached in turn. An object that was already reached stays so. */
export function setWaypoints(sim: Simulation, waypoints: readonly Waypoint[]): void {
  const { model } = sim;
  if (!routeOf(model).set(waypoints)) return model.commit('unchanged');
  // The craft may stand on the next one.
  model.body.senses.moved();
  model.commit();
}

/** The same for a list that is costly to make. It is asked for when needed, by the next step. */
export function setWaypointsLater(sim: Simulation, list: () => readonly Waypoint[]): void {
  const { model } = sim;
  routeOf(model).setLater(list);
  model.commit();
}
