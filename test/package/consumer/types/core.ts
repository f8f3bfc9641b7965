import { parseShapes, Simulation } from 'navdeck/core';
import type { Contact } from 'navdeck/core';
import { readLevel } from 'navdeck/levels';

const sim = new Simulation({ width: 100, edges: 'wrap' });
sim.addObstacles(parseShapes('circle 5,5 3').shapes);
sim.addObstacles((await readLevel('<svg/>')).shapes);
sim.on('collision-start', ({ craft }) => craft.speed.toFixed());
export const nearest: Contact | null = sim.nearest(0, 0);

// @ts-expect-error -- not a kind of edge
new Simulation({ edges: 'bounce' });
// @ts-expect-error -- the core's events have no prefix
sim.on('nav-waypoint', () => {});
// @ts-expect-error -- nothing that was imported brings the DOM with it
export const title = document.title;
