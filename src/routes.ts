export { findRoute, setPilot } from './sim/routes.js';
export type { FoundRoute, Orders, RouteOptions } from './sim/routes.js';
