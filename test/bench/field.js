import { Simulation } from 'navdeck/core';
import { stepContender } from './contenders.js';
import { fieldPeers } from './field-peers.js';
import { disagree, standings, table, whole } from './report.js';
import { release, swarm } from './swarm.js';
import { race } from './timing.js';

const COUNT = 10_000;
/** Time to run before any timing, so that padded boxes are being outgrown at their steady rate. */
const SETTLING_MS = 700;

export default function () {
  const scene = swarm(COUNT);
  const sim = new Simulation();
  const field = release(sim, scene);
  const ours = stepContender({ library: 'navdeck', step: () => sim.step() });
  const peers = fieldPeers(scene).map(stepContender);

  // None overlap at the start, so those that navdeck turns in one step are those a peer finds.
  sim.step();
  const turned = field.list().flatMap(({ vx }, i) => (vx === scene.asteroids[i].vx ? [] : i));
  for (const { library, answers } of peers) {
    const found = answers();
    if (!turned.length || String(found) !== String(turned)) {
      disagree(`navdeck bounced the asteroids [${turned}], ${library} found [${found}]`);
    }
  }

  for (const contender of [ours, ...peers]) contender.turn(SETTLING_MS);
  const results = race(ours, peers);
  table('step against the best peer', [
    standings(`step, ${whole(COUNT)} asteroids`, results, { unit: 'ms', must: 4, aim: 8 }),
  ]);
}
