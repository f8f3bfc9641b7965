import type { Viewpoint } from '../../api/viewpoint.js';
import { craftColor } from '../../draw/colors.js';
import type { Crumb } from '../../draw/craft.js';
import type { CraftFrame } from '../../draw/frame.js';
import { ink } from '../../draw/pen.js';
import { clipped } from '../../draw/scene.js';
import { toScreen } from '../../draw/viewport.js';
import type { Viewport } from '../../draw/viewport.js';
import { bearingFrom, distanceBetween } from '../../geometry/points.js';
import type { Point } from '../../geometry/space.js';
import type { Timer } from '../../runtime/clock.js';
import type { OnLeave } from '../../runtime/element/add-ons.js';
import type { World } from '../../runtime/world/world.js';

const MOST_CRUMBS = 2000;
/** A steered craft that is put more than this many radii away did not travel there. */
const LONGEST_HOP = 4;
/** At rest a trail shrinks in this many goes, at least the second number of ms apart. */
const [FADE_STEPS, SHORTEST_FADE_STEP] = [60, 100];

/** Twice the area that leaving out a crumb would cut off the track. The ends of a line must stay. */
function weightOf(crumb: Crumb, i: number, all: Crumb[]): number {
  const [before, after] = [all[i - 1], all[i + 1]];
  if (!before || !after || crumb.jump || after.jump) return Infinity;
  return Math.abs(
    (before.x - crumb.x) * (after.y - crumb.y) - (before.y - crumb.y) * (after.x - crumb.x),
  );
}

/** Drops up to a quarter of the crumbs: those that matter least, and never two in a row. */
function thinned(crumbs: Crumb[]): Crumb[] {
  const weights = crumbs.map(weightOf);
  const least = weights.toSorted((a, b) => a - b)[Math.floor(crumbs.length / 4)];
  let droppedLast = false;
  const kept = crumbs.filter((_, i) => {
    droppedLast = !droppedLast && weights[i] <= least && weights[i] < Infinity;
    return !droppedLast;
  });
  // A track that is all breaks cannot be thinned, and loses its oldest part.
  return kept.slice(-MOST_CRUMBS * 0.9);
}

const liesApart = (a: Point, b: Point, radius: number) =>
  Math.abs(a.x - b.x) + Math.abs(a.y - b.y) >= radius / 2;

function paintTrail(frame: CraftFrame, viewport: Viewport, crumbs: readonly Crumb[]): void {
  const { context } = frame;
  crumbs.forEach((crumb, i) => {
    const { x, y } = toScreen(viewport, crumb);
    if (i && !crumb.jump) context.lineTo(x, y);
    else context.moveTo(x, y);
  });
  ink(frame, { stroke: craftColor(frame), width: 1.5, alpha: 0.55 });
}

/** A picture that points north, turned to a heading. Tells whether there was one to draw. */
/** Where the craft has been. */
export class Trail {
  #crumbs: Crumb[] = [];
  /** The craft's count of jumps at the last crumb. */
  #jumps = 0;
  /** Seconds for which the world has been at rest. Its own time stands still then, but a trail ages. */
  #rested = 0;
  #fading: Timer | undefined;
  #world: World | undefined;

  readonly layer = clipped(({ frame, viewport }) => paintTrail(frame, viewport, this.#crumbs));

  clear(): void {
    this.#crumbs = [];
    this.stopFading();
  }

  /** It is kept while its map is only moved within one world. */
  join(world: World, onLeave: OnLeave): void {
    if (world !== this.#world) this.clear();
    this.#world = world;
    onLeave(() => this.stopFading());
    onLeave(world.sim.on('reset', () => this.clear()));
  }

  stopFading(): void {
    this.#fading?.clear();
  }

  /** Keeps the last `seconds`. */
  record(world: World, sim: Viewpoint, seconds: number): void {
    const { view, settings } = sim;
    // A feed that begins again, or is scrubbed, has another past.
    if (!view.craft.located) this.clear();
    if (!view.started || !view.craft.located) return;
    const recording = world.playback.recordingOf(view.craft.id);
    const time = recording?.position ?? view.craft.time + this.#rested;
    this.#expire(time, seconds);
    if (recording && !this.#crumbs.length) this.#recall(sim, recording.past(seconds));
    const { x, y } = sim.craft;
    if (!this.#crumbs.length) {
      // The first news of a run comes after its first step.
      const { previous, jumps } = view.craft;
      this.#crumbs.push({ x: previous.x, y: previous.y, time, jump: false });
      this.#jumps = jumps;
    }
    const last = this.#crumbs[this.#crumbs.length - 1];
    if (liesApart(sim.craft, last, settings.radius)) {
      this.#add({ x, y, time, jump: this.#isBreakAfter(sim, last) });
      this.#jumps = view.craft.jumps;
    }
    // A recording's trail ages only as it plays.
    if (recording) this.stopFading();
    else if (!this.#fading?.pending) this.#fadeLater(world, sim, seconds);
  }

  #add(crumb: Crumb): void {
    if (this.#crumbs.push(crumb) > MOST_CRUMBS) this.#crumbs = thinned(this.#crumbs);
  }

  #recall({ view, settings }: Viewpoint, past: Iterable<Crumb>): void {
    for (const crumb of past) {
      const last = this.#crumbs.at(-1);
      if (!last || liesApart(crumb, last, settings.radius)) this.#add(crumb);
    }
    this.#jumps = view.craft.jumps;
  }

  /** Drops the crumbs that are too old. */
  #expire(time: number, seconds: number): void {
    const crumbs = this.#crumbs;
    // A restored snapshot turns time back.
    while (crumbs.length && crumbs[crumbs.length - 1].time > time) crumbs.pop();
    const kept = crumbs.findIndex((crumb) => crumb.time >= time - seconds);
    crumbs.splice(0, kept < 0 ? crumbs.length : kept);
  }

  #fadeLater(world: World, sim: Viewpoint, seconds: number): void {
    if (this.#crumbs.length < 2 || seconds === Infinity) return;
    const { clock } = world;
    const wait = Math.max((seconds * 1000) / FADE_STEPS, SHORTEST_FADE_STEP);
    this.#fading = clock.timer(() => {
      // A world that moves, or is resumed, records again by itself.
      if (world.paused || sim.view.activity?.paused || !sim.view.still) return;
      if (sim.view.craft.steerable) this.#rested += wait / 1000;
      const before = this.#crumbs.length;
      this.#expire(sim.view.craft.time + this.#rested, seconds);
      if (this.#crumbs.length < before) world.refresh();
      this.#fadeLater(world, sim, seconds);
    });
    this.#fading.setAt(clock.now() + wait);
  }

  #isBreakAfter(sim: Viewpoint, last: Crumb): boolean {
    const { craft, view, settings } = sim;
    const { loopX, loopY } = view.space;
    const { steerable, blocked, previous, jumps } = view.craft;
    const isFar = Math.abs(craft.x - last.x) > loopX / 2 || Math.abs(craft.y - last.y) > loopY / 2;
    if (loopX && isFar) return true;
    const wasPlaced = jumps !== this.#jumps;
    if (!steerable) return wasPlaced;
    // `previous` is where the last move began.
    if (distanceBetween(previous, last) > LONGEST_HOP * settings.radius) return true;
    const [bearing, distance] = [
      bearingFrom(last, craft, settings.yAxis),
      distanceBetween(last, craft),
    ];
    return wasPlaced && blocked && !!sim.cast(last.x, last.y, bearing, distance);
  }
}
