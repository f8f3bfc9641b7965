// What the part `routes` takes from the simulation. It is apart from `index.ts`, so that no other code carries it.

export type { Orders } from './pilots/orders.js';
export { setPilot } from './pilots/set-pilot.js';
export { findRoute } from './routes/find-route.js';
export type { FoundRoute, RouteOptions } from './routes/find-route.js';
/** @internal */
export { traceRoute } from './routes/find-route.js';
