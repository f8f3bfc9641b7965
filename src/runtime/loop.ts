export interface Animated {
  /** Tells whether it wants another frame. */
  frame(time: number): boolean;
}

const awake = new Set<Animated>();
let request = 0;

function tick(time: number): void {
  const due = [...awake];
  awake.clear();
  request = 0;
  for (const world of due) {
    try {
      if (world.frame(time)) wake(world);
    } catch (error) {
      // One broken painter must not stop the page's other worlds.
      reportError(error);
    }
  }
}

/** Asks for a frame from the one loop that all of a page's worlds share. */
export function wake(world: Animated): void {
  awake.add(world);
  request ||= requestAnimationFrame(tick);
}

export function sleep(world: Animated): void {
  if (!awake.delete(world) || awake.size) return;
  cancelAnimationFrame(request);
  request = 0;
}
