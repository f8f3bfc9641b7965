// Ten million random moves in cluttered closed rooms, each checked with jsts.
// Usage: npm run soak [-- moves [first seed]]
import { Simulation } from 'navdeck/core';
import { exerciseRoom } from '../test/unit/support/rooms.js';
import { seeded } from '../test/unit/support/seeded.js';

const MOVES_PER_ROOM = 2000;
const [moves = 10_000_000, firstSeed = 1] = process.argv.slice(2).map(Number);
const rooms = Math.ceil(moves / MOVES_PER_ROOM);

let faults = 0;
for (let seed = firstSeed; seed < firstSeed + rooms; seed++) {
  try {
    exerciseRoom(Simulation, seeded(seed), MOVES_PER_ROOM);
  } catch (error) {
    faults++;
    console.error(`seed ${seed}: ${error.message}`);
  }
}
console.log(`${rooms * MOVES_PER_ROOM} moves in ${rooms} rooms, ${faults} faults`);
process.exitCode = faults ? 1 : 0;
