const ROUNDS = 21;
const TURN_MS = 40;
const HEAT_ROUNDS = 5;
const HEAT_TURN_MS = 15;

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** Milliseconds that one call takes. */
export function time(work) {
  const start = performance.now();
  work();
  return performance.now() - start;
}

/** Each contender's times. They take turns, so that a busy spell on the machine slows them all. */
export function interleave(contenders, rounds = ROUNDS, ms = TURN_MS) {
  const times = contenders.map(() => []);
  for (const contender of contenders) contender.turn(3 * ms);
  for (let round = 0; round < rounds; round++) {
    for (let i = 0; i < contenders.length; i++) {
      const next = (i + round) % contenders.length;
      times[next].push(contenders[next].turn(ms));
    }
  }
  return times;
}

/** The first `count` entries of each library, lowest `key` first. */
function leaders(entries, key, count) {
  const taken = {};
  return entries
    .toSorted((a, b) => a[key] - b[key])
    .filter(({ library }) => (taken[library] = (taken[library] ?? 0) + 1) <= count);
}

/**
 * Ours and then each library at its best, fastest first. `ratio` is the median over the rounds of
 * its time over ours. A short heat is too noisy to pick one tuning, so two of each go through.
 */
export function race(ours, peers) {
  const heat = interleave(peers, HEAT_ROUNDS, HEAT_TURN_MS);
  const timedPeers = peers.map((peer, i) => ({ ...peer, ms: median(heat[i]) }));
  const contenders = [ours, ...leaders(timedPeers, 'ms', 2)];
  globalThis.gc();
  const times = interleave(contenders);
  const [first, ...rest] = contenders.map(({ library, tuning }, i) => ({
    library,
    tuning,
    ms: median(times[i]),
    ratio: median(times[i].map((ms, round) => ms / times[0][round])),
  }));
  return [first, ...leaders(rest, 'ratio', 1)];
}
