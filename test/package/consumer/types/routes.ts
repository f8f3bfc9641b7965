import { Simulation } from 'navdeck/core';
import { findRoute, setPilot } from 'navdeck/routes';
import type { FoundRoute, Orders, RouteOptions } from 'navdeck/routes';

const sim = new Simulation();
const to = { x: 90, y: 40 };
const options: RouteOptions = { radius: 8 };
export const route: FoundRoute | null = findRoute(sim, sim.craft, to, options);
export const points: number[] | undefined = route?.points;

const orders: Orders = { mode: 'chase', chase: 'main' };
setPilot(sim.addCraft({ id: 'dog' }), orders);
setPilot(sim, { mode: 'goto', to });
sim.on('arrive', ({ x, craftId }) => x.toFixed() + craftId);
sim.on('no-route', ({ y }) => y.toFixed());

// @ts-expect-error -- there may be no route
export const { length } = findRoute(sim, sim.craft, to);
// @ts-expect-error -- not a mode
setPilot(sim, { mode: 'wander' });
// @ts-expect-error -- nothing that was imported brings the DOM with it
export const title = document.title;
