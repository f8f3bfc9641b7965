import { parseShapes, Simulation } from 'navdeck/core';
import type { Contact } from 'navdeck/core';
import { readLevel } from 'navdeck/levels';

const sim = new Simulation({ width: 100, edges: 'wrap' });
sim.addObstacles(parseShapes('circle 5,5 3').shapes);
sim.addObstacles((await readLevel('<svg/>')).shapes);
sim.on('collision-start', ({ craft }) => craft.speed.toFixed());
sim.on('nav-waypoint', ({ remaining }) => remaining.toFixed());
export const nearest: Contact | null = sim.nearest(0, 0);

// @ts-expect-error -- not a kind of edge
new Simulation({ edges: 'bounce' });
// @ts-expect-error -- no such event
sim.on('way-point', () => {});
// @ts-expect-error -- the view is read-only
sim.view.walls[0].lines[0][0] = 1;
// @ts-expect-error -- nothing that was imported brings the DOM with it
export const title = document.title;
