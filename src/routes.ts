export { findRoute } from './sim/routes/find-route.js';
export type { FoundRoute, RouteOptions } from './sim/routes/find-route.js';
