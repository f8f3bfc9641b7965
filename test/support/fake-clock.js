/**
 * Stops a page's time, so that a busy machine changes nothing. It runs in the page and refers to
 * nothing outside itself, so `page.evaluateOnNewDocument(installFakeClock, options)` can carry it.
 * The clock is returned, and is also `window.fakeClock`.
 *
 * With `timeouts`, `performance.now` and `setTimeout` follow this clock. `frames` is one of:
 * - 'real': frames come as ever, and worlds run in them.
 * - 'still': frames come as ever, but no time passes in them.
 * - 'manual': a frame comes only when `frame()` is called.
 */
export function installFakeClock({ timeouts = true, frames = 'real' } = {}) {
  let now = Math.ceil(performance.now());
  // Below zero, so that none is the id of a real timeout or frame.
  let lastId = 0;
  const waitingTimeouts = new Map();
  const waitingFrames = new Map();
  const undo = [];

  /** `fake` is given the real function before its own arguments. */
  function replace(object, name, fake) {
    const real = object[name];
    object[name] = (...args) => fake(real.bind(object), ...args);
    undo.push(() => (object[name] = real));
  }

  function enqueue(queue, task) {
    queue.set(--lastId, task);
    return lastId;
  }

  if (timeouts) {
    replace(performance, 'now', () => now);
    replace(window, 'setTimeout', (_, run, ms = 0) =>
      enqueue(waitingTimeouts, { run, at: now + ms }),
    );
    replace(window, 'clearTimeout', (clear, id) => waitingTimeouts.delete(id) || clear(id));
  }
  if (frames === 'still') {
    replace(window, 'requestAnimationFrame', (request, run) => request(() => run(now)));
  }
  if (frames === 'manual') {
    replace(window, 'requestAnimationFrame', (_, run) => enqueue(waitingFrames, run));
    replace(window, 'cancelAnimationFrame', (_, id) => waitingFrames.delete(id));
  }

  /** Lets chains of microtasks run out. */
  async function settled() {
    for (let i = 0; i < 6; i++) await undefined;
  }

  const earliest = () => [...waitingTimeouts].sort(([, a], [, b]) => a.at - b.at)[0];

  window.fakeClock = {
    /** Lets some ms pass. Each timeout that falls due runs at its own time. */
    async pass(ms) {
      const end = now + ms;
      await settled();
      for (let next = earliest(); next?.[1].at <= end; next = earliest()) {
        const [id, { run, at }] = next;
        waitingTimeouts.delete(id);
        now = at;
        run();
        await settled();
      }
      now = end;
      await settled();
    },

    async frame() {
      const due = [...waitingFrames.values()];
      waitingFrames.clear();
      for (const run of due) run(now);
      await settled();
    },

    uninstall() {
      for (const restore of undo) restore();
      delete window.fakeClock;
    },
  };
  return window.fakeClock;
}
