import { frames, spy } from './page.js';

/** Lets chains of microtasks run out. */
async function settled() {
  for (let i = 0; i < 6; i++) await undefined;
}

/**
 * Stops the page's clock and timeouts until the test ends, so that a busy machine changes nothing.
 * Gives the function that lets some ms pass and has them painted. `until` cannot time out meanwhile.
 */
export function takeOverTime() {
  let now = Math.ceil(performance.now());
  // Below zero, so that none is the id of a real timeout.
  let lastId = 0;
  const timeouts = new Map();
  const clearRealTimeout = clearTimeout.bind(window);
  spy(performance, 'now', () => now);
  spy(window, 'setTimeout', (run, ms = 0) => {
    timeouts.set(--lastId, { id: lastId, run, at: now + ms });
    return lastId;
  });
  spy(window, 'clearTimeout', (id) => timeouts.delete(id) || clearRealTimeout(id));

  const earliest = () => [...timeouts.values()].sort((a, b) => a.at - b.at)[0];
  return async (ms, { isPainted = true } = {}) => {
    const end = now + ms;
    await settled();
    for (let next = earliest(); next?.at <= end; next = earliest()) {
      timeouts.delete(next.id);
      now = next.at;
      next.run();
      await settled();
    }
    now = end;
    await (isPainted ? frames() : settled());
  };
}
