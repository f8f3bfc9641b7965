import { ownColor } from '../../draw/colors.js';
import type { CraftFrame } from '../../draw/frame.js';
import { QUANTITIES } from '../../draw/look.js';
import type { Quantity } from '../../draw/look.js';
import { ARROWHEAD, glyph, line } from '../../draw/pen.js';
import type { Ink } from '../../draw/pen.js';
import type { Sheet } from '../../draw/scene.js';
import { toScreen } from '../../draw/viewport.js';
import { clamp, RADIANS } from '../../geometry/angles.js';
import { bearingFrom, distanceBetween, pointAlong, towards } from '../../geometry/points.js';
import type { Point } from '../../geometry/space.js';
import { factorAlong } from './solution.js';
import { INKS } from './terms.js';

/** A line this many pixels from the pointer is being pointed at. */
const REACH = 8;

export const DASH = [4, 4];

export type Stroke = Pick<Ink, 'width' | 'dash'>;

/** One frame of a lesson's figure, in pixels. It draws each quantity in its colour, and writes the labels last. */
export class Sketch {
  readonly frame: CraftFrame;
  readonly colors: Record<Quantity, string>;
  readonly #sheet: Sheet;
  readonly #lit: Quantity | undefined;
  readonly #notes: [text: string, at: Point, color: string, bearing: number][] = [];
  readonly #lines: { quantity: Quantity; from: Point; to: Point }[] = [];
  #area: Point[] = [];

  /** `wallColor` is the nearest obstacle's own. */
  constructor(sheet: Sheet, lit: Quantity | undefined, wallColor: string | undefined) {
    const { frame } = sheet;
    const { theme } = frame;
    const inks: Record<string, string | undefined> = {
      construction: theme.construction,
      measure: theme.measure,
      base: ownColor(frame, wallColor),
      factor: theme.resolve('var(--_factor)'),
      angle: theme.resolve('var(--_angle)'),
    };
    const colors = QUANTITIES.map((quantity) => [
      quantity,
      inks[INKS[quantity]] ?? theme.foreground,
    ]);
    this.frame = frame;
    this.colors = Object.fromEntries(colors);
    this.#sheet = sheet;
    this.#lit = lit;
  }

  readonly onScreen = (point: Point): Point => toScreen(this.#sheet.viewport, point);

  pixels(length: number): number {
    return length * this.#sheet.viewport.scale;
  }

  shows(quantity: Quantity): boolean {
    return !this.frame.without.has(quantity);
  }

  note(text: string, at: Point, color: string, bearing: number): void {
    this.#notes.push([text, at, color, bearing]);
  }

  /** Labels the middle of a line, on the side away from a third point. */
  label([from, to]: Point[], text: string, color: string, away: Point): void {
    const across = bearingFrom(from, to) + 90;
    const isBehind = Math.cos((bearingFrom(from, away) - across) * RADIANS) < 0;
    this.note(text, pointAlong(from, to, 0.5), color, across + (isBehind ? 0 : 180));
  }

  /** A line or a curve that stands for a quantity. When that is lit, it is heavier and has a halo. */
  trace(quantity: Quantity, points: Point[], { width = 1.25, dash }: Stroke = {}): void {
    if (!this.shows(quantity)) return;
    const stroke = this.colors[quantity];
    const isLit =
      this.#lit === quantity || (this.#lit === 'semi-perimeter' && quantity.startsWith('side'));
    if (isLit) line(this.frame, { stroke, width: 9, alpha: 0.22 }, ...points);
    line(this.frame, { stroke, width: isLit ? width + 1.25 : width, dash }, ...points);
    points.slice(1).forEach((to, i) => this.#lines.push({ quantity, from: points[i], to }));
  }

  /** For a quantity that shares its line with another, and so shows only when it is lit. */
  underlie(quantity: Quantity, points: Point[]): void {
    if (this.#lit === quantity) this.trace(quantity, points, { width: 2 });
  }

  side(quantity: Quantity, ends: Point[], text: string, away: Point, stroke?: Stroke): void {
    this.trace(quantity, ends, stroke);
    if (this.shows(quantity)) this.label(ends, text, this.colors[quantity], away);
  }

  tint(...corners: Point[]): void {
    if (!this.shows('area')) return;
    this.#area = corners;
    const alpha = this.#lit === 'area' ? 0.3 : 0.1;
    line(this.frame, { fill: this.colors.area, alpha }, ...corners);
  }

  rightAngle(corner: Point, first: Point, second: Point): void {
    const { unit, muted } = this.frame.theme;
    if (Math.min(distanceBetween(corner, first), distanceBetween(corner, second)) < 9 * unit)
      return;
    const [one, other] = [bearingFrom(corner, first), bearingFrom(corner, second)];
    const start = towards(corner, one, 7 * unit);
    const points = [start, towards(start, other, 7 * unit), towards(corner, other, 7 * unit)];
    line(this.frame, { stroke: muted }, ...points);
  }

  arrow([from, to]: Point[], text: string, color: string, away: Point, dash?: number[]): void {
    if (distanceBetween(from, to) < 1) return;
    const { unit } = this.frame.theme;
    const bearing = bearingFrom(from, to);
    line(this.frame, { stroke: color, width: 2, dash }, from, to);
    glyph(
      this.frame,
      { fill: color },
      towards(to, bearing, -4 * unit),
      bearing,
      5.5 * unit,
      ARROWHEAD,
    );
    if (text) this.label([from, to], text, color, away);
  }

  /** A line with a tick at each end, as a draughtsman marks a length. It lies some pixels off, along a bearing. */
  dimension(ends: Point[], bearing: number, pixels: number): Point[] {
    const tick = 3.5 * this.frame.theme.unit;
    const [from, to] = ends.map((end) => towards(end, bearing, pixels));
    const across = (at: Point) => [towards(at, bearing, tick), towards(at, bearing, -tick), at];
    return [from, ...across(from), to, ...across(to)];
  }

  /** A label whose place has left the canvas is still needed, and is written at the edge. */
  writeLabels(): void {
    const { width, height } = this.frame;
    for (const [text, { x, y }, color, bearing] of this.#notes)
      this.#sheet.labels.insist(
        text,
        { x: clamp(x, 0, width), y: clamp(y, 0, height) },
        color,
        bearing,
      );
  }

  quantityAt(at: Point): Quantity | undefined {
    const gapTo = ({ from, to }: { from: Point; to: Point }) =>
      distanceBetween(at, pointAlong(from, to, clamp(factorAlong(from, to, at), 0, 1)));
    const [nearest] = this.#lines.toSorted((a, b) => gapTo(a) - gapTo(b));
    if (nearest && gapTo(nearest) < REACH) return nearest.quantity;
    const turns = this.#area.map((from, i, all) => {
      const to = all[(i + 1) % all.length];
      return Math.sign((to.x - from.x) * (at.y - from.y) - (to.y - from.y) * (at.x - from.x));
    });
    return turns.length && new Set(turns).size === 1 ? 'area' : undefined;
  }
}
