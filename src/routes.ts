export { findRoute } from './sim/routes/find-route.js';
export type { FoundRoute, RouteOptions } from './sim/routes/find-route.js';
export type { Orders } from './sim/pilots/orders.js';
export { setPilot } from './sim/pilots/set-pilot.js';
