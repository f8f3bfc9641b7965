import { clamp } from '../geometry/angles.js';
import { overlapOf, padded } from '../geometry/extent.js';
import { towards } from '../geometry/points.js';
import type { Bounds } from '../geometry/shapes.js';
import type { Point } from '../geometry/space.js';
import type { Frame } from './frame.js';
import { ink, setFont, withText, write } from './pen.js';

/** A label's font size and the height of its box, for the usual font size. */
const [FONT_SIZE, HEIGHT] = [11, 14];
const INSET = 3;
const MOST_CHARACTERS = 32;

/** Cuts between whole characters, as a reader counts them. */
function shorten(label: string): string {
  if (label.length <= MOST_CHARACTERS) return label;
  const characters = [];
  for (const { segment } of new Intl.Segmenter().segment(label)) {
    if (characters.length === MOST_CHARACTERS) return `${characters.slice(0, -1).join('')}…`;
    characters.push(segment);
  }
  return label;
}

/** Quietens what lies behind some text. The box is given by its centre. */
export function paintPlate(frame: Frame, { x, y }: Point, width: number, height: number): void {
  const { context, theme } = frame;
  context.save();
  // On a clear canvas the page's own colour is the best ground.
  if (theme.clear) context.globalCompositeOperation = 'destination-out';
  context.roundRect(x - width / 2, y - height / 2, width, height, 3 * theme.unit);
  ink(frame, { fill: theme.background, alpha: 0.88 });
  context.restore();
}

/** Places a frame's labels, first come first served, so that none overlap or leave the canvas. */
export class Labels {
  #taken: Bounds[] = [];
  #room: Bounds;
  readonly #frame: Frame;

  constructor(frame: Frame) {
    this.#frame = frame;
    this.#room = { x: 0, y: 0, width: frame.width, height: frame.height };
  }

  /** The same labels, for a painter that is clipped to a box. */
  within(box: Bounds): Labels {
    const labels = new Labels(this.#frame);
    labels.#taken = this.#taken;
    labels.#room = overlapOf(box, this.#room) ?? this.#room;
    return labels;
  }

  /** Whether a box, given by its centre, is clear of all that has been placed or reserved. */
  isFree({ x, y }: Point, width: number, height: number): boolean {
    const overlaps = (box: Bounds) =>
      Math.abs(box.x - x) < (box.width + width) / 2 &&
      Math.abs(box.y - y) < (box.height + height) / 2;
    return !this.#taken.some(overlaps);
  }

  /** Keeps labels off an area, given by its centre. */
  reserve({ x, y }: Point, width: number, height = width): void {
    this.#taken.push({ x, y, width, height });
  }

  /**
   * Writes beside a point, at `bearing` from it if there is room, or on it without a bearing.
   * Looks up to `rings` steps farther out, and leaves out a label that finds no room.
   */
  place(label: string, at: Point, color: string, bearing?: number, rings = 2): void {
    if (!this.#frame.without.has('labels')) this.#write(shorten(label), at, color, bearing, rings);
  }

  /** Writes a number of a scale on its place, or not at all. */
  graduate(figure: string, at: Point, size = FONT_SIZE): void {
    this.#write(figure, at, this.#frame.theme.muted, undefined, 0, size);
  }

  #write(
    text: string,
    at: Point,
    color: string,
    bearing?: number,
    rings = 0,
    size = FONT_SIZE,
  ): void {
    const frame = this.#frame;
    if (!overlapOf(this.#room, { ...at, width: 0, height: 0 })) return;
    const room = padded(this.#room, -INSET);
    setFont(frame, withText(frame, size));
    const width = frame.context.measureText(text).width + withText(frame, 4);
    const height = withText(frame, (HEIGHT * size) / FONT_SIZE);
    if (width > room.width || height > room.height) return;
    for (let i = bearing === undefined ? -1 : 0; i < rings * 8; i++) {
      // Alternately either side of the bearing, and then a ring farther out.
      const turn = (i % 2 ? 45 : -45) * Math.ceil((i % 8) / 2);
      const way = towards({ x: 0, y: 0 }, (bearing ?? 0) + turn, i < 0 ? 0 : 1);
      // Far enough for the whole box to clear a line that runs across the bearing.
      const gap = withText(frame, 4 + 11 * Math.floor(i / 8));
      const out = gap + (Math.abs(way.x) * width + Math.abs(way.y) * height) / 2;
      const x = clamp(at.x + way.x * out, room.x + width / 2, room.x + room.width - width / 2);
      const y = clamp(at.y + way.y * out, room.y + height / 2, room.y + room.height - height / 2);
      if (!this.isFree({ x, y }, width, height)) continue;
      this.reserve({ x, y }, width, height);
      paintPlate(frame, { x, y }, width, height);
      write(frame, text, { x, y }, color);
      return;
    }
  }
}
