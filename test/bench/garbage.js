import { Simulation } from 'navdeck/core';
import { table, whole } from './report.js';
import { GARBAGE_WORLDS, stepGarbage } from './step-garbage.js';

const COUNTS = [100, 1000, 10_000];
/** Code that the engine has not compiled yet boxes its numbers, so each world first runs this far. */
const WARMING_MOVES = 3e6;

export default function () {
  table(
    'Bytes of garbage in a step',
    GARBAGE_WORLDS.map((world) => ({
      World: `${world.edges}, ${world.walls ? 'with' : 'no'} walls`,
      ...Object.fromEntries(
        COUNTS.map((count) => [
          `${whole(count)} asteroids`,
          whole(stepGarbage(Simulation, count, world, WARMING_MOVES / count)),
        ]),
      ),
    })),
  );
}
