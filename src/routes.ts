export { findRoute } from './features/routes/rules/paths/find-route.js';
export type { FoundRoute, RouteOptions } from './features/routes/rules/paths/find-route.js';
export type { Orders } from './features/routes/rules/pilots/orders.js';
export { setPilot } from './features/routes/rules/pilots/set-pilot.js';
