import { clamp } from '../geometry/angles.js';
import { overlapOf, padded } from '../geometry/extent.js';
import { distanceBetween, towards } from '../geometry/points.js';
import type { Bounds } from '../geometry/shapes.js';
import type { Point } from '../geometry/space.js';
import type { CraftFrame } from './frame.js';
import { ink, line, setFont, withText, write } from './pen.js';

/** A label's font size and the height of its box, for the usual font size. */
const [FONT_SIZE, HEIGHT] = [11, 14];
const INSET = 3;
const MOST_CHARACTERS = 32;
/** How far out a label that must show looks for room beside its point, before it looks anywhere. */
const INSISTENT_RINGS = 5;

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

type Size = Pick<Bounds, 'width' | 'height'>;

function addPlate(
  { context, theme }: CraftFrame,
  { x, y }: Point,
  width: number,
  height: number,
): void {
  context.roundRect(x - width / 2, y - height / 2, width, height, 3 * theme.unit);
}

/** Quietens what lies behind some text. The box is given by its centre. */
export function paintPlate(frame: CraftFrame, at: Point, width: number, height: number): void {
  const { context, theme } = frame;
  context.save();
  // On a clear canvas the page's own colour is the best ground.
  if (theme.clear) context.globalCompositeOperation = 'destination-out';
  addPlate(frame, at, width, height);
  ink(frame, { fill: theme.background, alpha: 0.88 });
  context.restore();
}

/** Places a frame's labels, first come first served, so that none overlap or leave the canvas. */
export class Labels {
  #taken: Bounds[] = [];
  #room: Bounds;
  /** Whether a search of the whole canvas has failed, so that another is not worth its time. */
  #isFull = false;
  readonly #frame: CraftFrame;

  constructor(frame: CraftFrame) {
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

  /** Makes what is reserved about a point smaller, so that labels may lie on the rest of it. */
  shrink({ x, y }: Point, size: number): void {
    for (const box of this.#taken)
      if (box.x === x && box.y === y) Object.assign(box, { width: size, height: size });
  }

  /**
   * Writes beside a point, at `bearing` from it if there is room, or on it without a bearing.
   * Looks up to `rings` steps farther out, and tells whether it found room.
   */
  place(label: string, at: Point, color: string, bearing?: number, rings = 2): boolean {
    if (this.#frame.without.has('labels')) return false;
    const text = shorten(label);
    const box = this.#findBeside(at, this.#measure(text), bearing, rings);
    if (box) this.#write(text, box, color);
    return !!box;
  }

  /**
   * For a label that must show. With no room beside its point, it goes to the nearest free place,
   * with a leader line. Nothing that is painted later in the frame covers it.
   */
  insist(text: string, at: Point, color: string, bearing: number): void {
    const frame = this.#frame;
    if (frame.without.has('labels')) return;
    const size = this.#measure(text);
    const beside = this.#findBeside(at, size, bearing, INSISTENT_RINGS);
    const box = beside ?? this.#findAnywhere(at, size);
    if (!box) return;
    if (!beside) line(frame, { stroke: color, width: 0.75, dash: [1, 2] }, at, box);
    this.#write(text, box, color);

    const { context } = frame;
    context.rect(0, 0, frame.width, frame.height);
    addPlate(frame, box, box.width, box.height);
    context.clip('evenodd');
    context.beginPath();
  }

  /** Writes a number of a scale on its place, or not at all. */
  graduate(figure: string, at: Point, size = FONT_SIZE): void {
    const box = this.#findBeside(at, this.#measure(figure, size), undefined, 0);
    if (box) this.#write(figure, box, this.#frame.theme.muted);
  }

  /** Sets the font too. */
  #measure(text: string, size = FONT_SIZE): Size {
    const frame = this.#frame;
    setFont(frame, withText(frame, size));
    return {
      width: frame.context.measureText(text).width + withText(frame, 4),
      height: withText(frame, (HEIGHT * size) / FONT_SIZE),
    };
  }

  #findBeside(
    at: Point,
    size: Size,
    bearing: number | undefined,
    rings: number,
  ): Bounds | undefined {
    const { width, height } = size;
    if (!overlapOf(this.#room, { ...at, width: 0, height: 0 })) return undefined;
    const room = padded(this.#room, -INSET);
    if (width > room.width || height > room.height) return undefined;
    for (let i = bearing === undefined ? -1 : 0; i < rings * 8; i++) {
      // Alternately either side of the bearing, and then a ring farther out.
      const turn = (i % 2 ? 45 : -45) * Math.ceil((i % 8) / 2);
      const way = towards({ x: 0, y: 0 }, (bearing ?? 0) + turn, i < 0 ? 0 : 1);
      // Far enough for the whole box to clear a line that runs across the bearing.
      const gap = withText(this.#frame, 4 + 11 * Math.floor(i / 8));
      const out = gap + (Math.abs(way.x) * width + Math.abs(way.y) * height) / 2;
      const x = clamp(at.x + way.x * out, room.x + width / 2, room.x + room.width - width / 2);
      const y = clamp(at.y + way.y * out, room.y + height / 2, room.y + room.height - height / 2);
      if (this.isFree({ x, y }, width, height)) return { x, y, width, height };
    }
    return undefined;
  }

  #findAnywhere(at: Point, { width, height }: Size): Bounds | undefined {
    if (this.#isFull) return undefined;
    const room = padded(this.#room, -INSET);
    const step = height / 3;
    let nearest: Bounds | undefined;
    let least = Infinity;
    for (let y = room.y + height / 2; y <= room.y + room.height - height / 2; y += step) {
      for (let x = room.x + width / 2; x <= room.x + room.width - width / 2; x += step) {
        const distance = distanceBetween(at, { x, y });
        if (distance >= least || !this.isFree({ x, y }, width, height)) continue;
        nearest = { x, y, width, height };
        least = distance;
      }
    }
    this.#isFull = !nearest;
    return nearest;
  }

  #write(text: string, box: Bounds, color: string): void {
    this.reserve(box, box.width, box.height);
    paintPlate(this.#frame, box, box.width, box.height);
    write(this.#frame, text, box, color);
  }
}
