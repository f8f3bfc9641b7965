// Ten million random moves in cluttered closed rooms, a hundred thousand changes of obstacles and
// radii round a craft in a pen, and 300,000 turns of crowds, each checked by independent geometry.
// Usage: npm run soak [-- moves [first seed]]
import { Simulation } from 'navdeck/core';
import { exerciseChanges } from '../test/unit/support/changing-rooms.js';
import { exerciseCrowd } from '../test/unit/support/crowds.js';
import { exerciseRoom } from '../test/unit/support/rooms.js';
import { seeded } from '../test/unit/support/seeded.js';

const [MOVES_PER_SEED, CHANGES_PER_SEED, TURNS_PER_SEED] = [2000, 20, 60];
const [moves = 10_000_000, firstSeed = 1] = process.argv.slice(2).map(Number);
const seeds = Math.ceil(moves / MOVES_PER_SEED);

let faults = 0;
for (let seed = firstSeed; seed < firstSeed + seeds; seed++) {
  try {
    exerciseRoom(Simulation, seeded(seed), MOVES_PER_SEED);
    exerciseChanges(Simulation, seeded(seed), CHANGES_PER_SEED);
    exerciseCrowd(Simulation, seeded(seed), TURNS_PER_SEED);
  } catch (error) {
    faults++;
    console.error(`seed ${seed}: ${error.message}`);
  }
}
console.log(
  `${seeds * MOVES_PER_SEED} moves, ${seeds * CHANGES_PER_SEED} changes and ${seeds * TURNS_PER_SEED} turns of crowds from ${seeds} seeds, ${faults} faults`,
);
process.exitCode = faults ? 1 : 0;
