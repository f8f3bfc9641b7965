import { shortest } from '../geometry/angles.js';
import { nearestCopy } from '../geometry/points.js';
import type { Model } from './model.js';
import type { Pose } from './types.js';

/** A pose at a time in ms. Its values run on across a wrap and past 360°. */
export interface Fix extends Pose {
  time: number;
}

/** Rates are averaged over this many ms, which evens out fixes that arrive in bursts. */
const WINDOW = 500;
/** Fixes closer together than this many ms say nothing about speed. */
const INSTANT = 10;

/** Derives an external craft's rates from its fixes, and notices when they stop. */
export class Tracker {
  fixes: Fix[] = [];
  stale = false;

  record({ craft, space, now }: Model): void {
    const { fixes } = this;
    const last = fixes.at(-1) ?? { ...craft, time: -Infinity };
    const gap = now - last.time;
    const fix = {
      time: now,
      ...nearestCopy(space, last, craft),
      heading: last.heading + shortest(craft.heading - last.heading, 360),
    };
    const hadSpeed = fixes.length > 1;
    this.stale = false;
    if (gap < INSTANT) fixes[fixes.length - 1] = { ...fix, time: last.time };
    else fixes.push(fix);
    while (fixes.length > 2 && now - fixes[0].time > WINDOW) fixes.shift();
    if (fixes.length < 2) return;

    const [first] = fixes;
    const seconds = (now - first.time) / 1000;
    const before = craft.speed;
    craft.vx = (fix.x - first.x) / seconds;
    craft.vy = (fix.y - first.y) / seconds;
    craft.turnRate = (fix.heading - first.heading) / seconds;
    craft.speed = Math.hypot(craft.vx, craft.vy);
    if (hadSpeed && gap >= INSTANT) craft.acceleration = ((craft.speed - before) * 1000) / gap;
  }

  watch(model: Model): void {
    const { staleAfter } = model.settings;
    const age = (model.now - (this.fixes.at(-1)?.time ?? Infinity)) / 1000;
    if (this.stale || !staleAfter || age < staleAfter - 1e-9) return;
    this.stale = true;
    model.halt();
    model.events.emit('stale', { age });
  }
}
