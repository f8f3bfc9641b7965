import { runBetween } from '../../../geometry/ellipsoid.js';
import type { TimedPlace } from './wild-fixes.js';

/** In metres a second, with hysteresis. The first is about a knot. */
const GATHERS_WAY = 0.5;
const LOSES_WAY = 0.4;
/** Without a speed, a craft is under way after this many metres within this many ms. */
const CLEAR_RUN = 20;
const WINDOW = (1000 * CLEAR_RUN) / GATHERS_WAY;
/** A run must hold for this many ms, which a receiver's noise does not. */
const SETTLING_OF_A_RUN = 3000;
const LEAST_GAP = 900;

/** Tells a craft that is going somewhere from one that swings at anchor, or lies still under a noisy receiver. */
export class Headway {
  bySpeed = false;
  byPlaces = false;
  /** When the speed, and the positions, last showed the craft at rest. */
  #slowAt = -Infinity;
  #stillAt = -Infinity;
  #places: TimedPlace[] = [];
  readonly #settling: number;

  constructor(settling: number) {
    this.#settling = settling;
  }

  takeSpeed(speed: number, time: number): void {
    const isSlow = speed < (this.bySpeed ? LOSES_WAY : GATHERS_WAY);
    if (isSlow) this.#slowAt = time;
    this.bySpeed = !isSlow && time - this.#slowAt >= this.#settling;
  }

  takePlace(place: TimedPlace): void {
    const { time } = place;
    const last = this.#places.at(-1);
    if (last && time < last.time - WINDOW) this.forgetPlaces();
    else if (last && time - last.time < LEAST_GAP) return;
    const places = this.#places;
    while (places.length > 1 && time - places[0].time > WINDOW) places.shift();
    const hasRun = places.some((earlier) => {
      const { east, north } = runBetween(earlier, place);
      return Math.hypot(east, north) >= CLEAR_RUN * Math.max(1, (time - earlier.time) / WINDOW);
    });
    if (!hasRun && places.length) this.#stillAt = time;
    this.byPlaces = hasRun && time - this.#stillAt >= SETTLING_OF_A_RUN;
    places.push(place);
  }

  forgetPlaces(): void {
    this.#places = [];
    this.#stillAt = -Infinity;
  }
}
