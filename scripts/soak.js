// Ten million random moves in cluttered closed rooms, and a hundred thousand changes of obstacles
// and radii round a craft in a pen, each checked with jsts.
// Usage: npm run soak [-- moves [first seed]]
import { Simulation } from 'navdeck/core';
import { exerciseChanges } from '../test/unit/support/changing-rooms.js';
import { exerciseRoom } from '../test/unit/support/rooms.js';
import { seeded } from '../test/unit/support/seeded.js';

const [MOVES_PER_SEED, CHANGES_PER_SEED] = [2000, 20];
const [moves = 10_000_000, firstSeed = 1] = process.argv.slice(2).map(Number);
const seeds = Math.ceil(moves / MOVES_PER_SEED);

let faults = 0;
for (let seed = firstSeed; seed < firstSeed + seeds; seed++) {
  try {
    exerciseRoom(Simulation, seeded(seed), MOVES_PER_SEED);
    exerciseChanges(Simulation, seeded(seed), CHANGES_PER_SEED);
  } catch (error) {
    faults++;
    console.error(`seed ${seed}: ${error.message}`);
  }
}
console.log(
  `${seeds * MOVES_PER_SEED} moves and ${seeds * CHANGES_PER_SEED} changes from ${seeds} seeds, ${faults} faults`,
);
process.exitCode = faults ? 1 : 0;
