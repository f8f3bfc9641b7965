import { clamp } from '../geometry/angles.js';
import { towards } from '../geometry/points.js';
import type { Bounds } from '../geometry/shapes.js';
import type { Point } from '../geometry/space.js';
import type { Frame } from './frame.js';
import { setFont, write } from './pen.js';
import { isOnCanvas } from './viewport.js';

const HEIGHT = 14;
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

/** Places a frame's labels, first come first served, so that none overlap or leave the canvas. */
export class Labels {
  readonly #taken: Bounds[] = [];
  readonly #frame: Frame;

  constructor(frame: Frame) {
    this.#frame = frame;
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
    const frame = this.#frame;
    const { context } = frame;
    if (!isOnCanvas(frame, at)) return;
    const text = shorten(label);
    setFont(frame, 11);
    const width = context.measureText(text).width + 4;
    if (width > frame.width - 2 * INSET || HEIGHT > frame.height - 2 * INSET) return;
    for (let i = bearing === undefined ? -1 : 0; i < rings * 8; i++) {
      // Alternately either side of the bearing, and then a ring farther out.
      const turn = (i % 2 ? 45 : -45) * Math.ceil((i % 8) / 2);
      const way = towards({ x: 0, y: 0 }, (bearing ?? 0) + turn, i < 0 ? 0 : 1);
      // Far enough for the whole box to clear a line that runs across the bearing.
      const out =
        4 + 11 * Math.floor(i / 8) + (Math.abs(way.x) * width + Math.abs(way.y) * HEIGHT) / 2;
      const x = clamp(at.x + way.x * out, INSET + width / 2, frame.width - INSET - width / 2);
      const y = clamp(at.y + way.y * out, INSET + HEIGHT / 2, frame.height - INSET - HEIGHT / 2);
      const overlaps = (box: Bounds) =>
        Math.abs(box.x - x) < (box.width + width) / 2 &&
        Math.abs(box.y - y) < (box.height + HEIGHT) / 2;
      if (this.#taken.some(overlaps)) continue;
      this.reserve({ x, y }, width, HEIGHT);
      context.globalAlpha = 0.8;
      context.fillStyle = frame.theme.background;
      context.roundRect(x - width / 2, y - HEIGHT / 2, width, HEIGHT, 3);
      context.fill();
      context.beginPath();
      context.globalAlpha = 1;
      write(frame, text, { x, y }, color);
      return;
    }
  }
}
