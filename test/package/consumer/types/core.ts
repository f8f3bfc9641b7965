import { addMarks, addZones, parseShapes, Simulation } from 'navdeck/core';
import type { Contact, CraftHandle } from 'navdeck/core';
import { readLevel } from 'navdeck/levels';

const sim = new Simulation({ width: 100, edges: 'wrap' });
sim.addObstacles(parseShapes('circle 5,5 3').shapes);
sim.addObstacles((await readLevel('<svg/>')).shapes);
sim.on('collision-start', ({ craft }) => craft.speed.toFixed());
sim.on('nav-waypoint', ({ remaining }) => remaining.toFixed());
export const nearest: Contact | null = sim.nearest(0, 0);

const ferry: CraftHandle = sim.addCraft({ id: 'ferry', sensors: [-45, 45] });
ferry.approaches().map(({ cpa, tcpa }) => cpa + tcpa);
addZones(sim, parseShapes('circle 9,9 3').shapes, { alarm: 'inside' });
addMarks(sim, parseShapes('line 0,0 9,9').shapes);
sim.on('zone-enter', ({ craftId }) => craftId.trim());

// @ts-expect-error -- not a kind of edge
new Simulation({ edges: 'bounce' });
// @ts-expect-error -- not a side of a zone
addZones(sim, [], { alarm: 'near' });
// @ts-expect-error -- no such event
sim.on('way-point', () => {});
// @ts-expect-error -- the view is read-only
sim.view.walls[0].lines[0][0] = 1;
// @ts-expect-error -- nothing that was imported brings the DOM with it
export const title = document.title;
