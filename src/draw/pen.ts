import { RADIANS } from '../geometry/angles.js';
import { towards } from '../geometry/points.js';
import type { Point } from '../geometry/space.js';
import { USUAL_FONT_SIZE } from './frame.js';
import type { CraftFrame } from './frame.js';

type Context = CanvasRenderingContext2D;
type Pen = Pick<CraftFrame, 'context' | 'theme'>;

export function addLine(context: Context, ...points: Point[]): void {
  points.forEach(({ x, y }, i) => (i ? context.lineTo(x, y) : context.moveTo(x, y)));
}

export function addCircle(context: Context, { x, y }: Point, radius: number): void {
  context.moveTo(x + radius, y);
  context.arc(x, y, radius, 0, 2 * Math.PI);
}

/** Adds a closed outline, given as flat x,y numbers that point north, at a place and heading. */
export function addGlyph(
  context: Context,
  { x, y }: Point,
  heading: number,
  size: number,
  outline: number[],
): void {
  const sin = Math.sin(heading * RADIANS) * size;
  const cos = Math.cos(heading * RADIANS) * size;
  // Going back to the start by hand: closePath is slow in a path of many outlines.
  for (let i = 0; i <= outline.length; i += 2) {
    const across = outline[i % outline.length];
    const down = outline[(i + 1) % outline.length];
    if (i) context.lineTo(x + across * cos - down * sin, y + across * sin + down * cos);
    else context.moveTo(x + across * cos - down * sin, y + across * sin + down * cos);
  }
}

export interface Ink {
  fill?: string | CanvasPattern | CanvasGradient;
  stroke?: string | CanvasPattern | CanvasGradient;
  /** In the theme's line widths, as the dashes are. */
  width?: number;
  /** In place of `width`: one in CSS pixels, for a stroke that is as wide as what it shows. */
  pixels?: number;
  dash?: number[];
  alpha?: number;
  /** Whether it is bright enough to glow, in a theme that does. */
  glows?: boolean;
}

/** A glow is wide, faint strokes: a blur would cost many times as much. Each has a share of its reach, and an opacity. */
const HALOS = [
  [1, 0.07],
  [0.45, 0.16],
];
const NO_DASH: number[] = [];

/** Paints the path that has been added, and starts a new one. */
export function ink({ context, theme }: Pen, style: Ink): void {
  const { fill, stroke, width = 1, pixels = width * theme.lineWidth, dash, alpha = 1 } = style;
  const light = style.glows && theme.glow > 0 && (stroke ?? fill);
  if (stroke || light)
    context.setLineDash(dash?.map((length) => length * theme.lineWidth) ?? NO_DASH);
  if (light) {
    context.strokeStyle = light;
    for (const [reach, opacity] of HALOS) {
      context.globalAlpha = alpha * opacity;
      context.lineWidth = pixels + 2 * reach * theme.glow;
      context.stroke();
    }
  }
  context.globalAlpha = alpha;
  if (fill) {
    context.fillStyle = fill;
    context.fill();
  }
  if (stroke) {
    context.strokeStyle = stroke;
    context.lineWidth = pixels;
    context.stroke();
  }
  context.globalAlpha = 1;
  context.beginPath();
}

export function line(pen: Pen, style: Ink, ...points: Point[]): void {
  addLine(pen.context, ...points);
  ink(pen, style);
}

export function circle(pen: Pen, style: Ink, centre: Point, radius: number): void {
  addCircle(pen.context, centre, radius);
  ink(pen, style);
}

export function cross(pen: Pen, style: Ink, centre: Point, arm: number): void {
  for (const way of [45, 135])
    addLine(pen.context, towards(centre, way, arm), towards(centre, way, -arm));
  ink(pen, style);
}

export function glyph(
  pen: Pen,
  style: Ink,
  at: Point,
  heading: number,
  size: number,
  outline: number[],
): void {
  addGlyph(pen.context, at, heading, size, outline);
  ink(pen, style);
}

/** The finest line that is still a whole number of device pixels wide. */
export const hairline = ({ theme, ratio }: CraftFrame) =>
  Math.max(1, Math.floor(theme.lineWidth * 0.6)) / ratio;

/** Dashes far off the canvas still cost time, so a ring of more pixels than this has none. */
export const LARGEST_DASHED = 600;

export const DIAMOND = [0, -1, 1, 0, 0, 1, -1, 0];
/** Slim, so that its heading is plain even when it is small. */
export const HULL = [0, -1.25, 0.58, 0.85, 0, 0.55, -0.58, 0.85];
export const ARROWHEAD = [0, -1, 0.7, 0.8, 0, 0.4, -0.7, 0.8];

/** A length that goes with the text, given for the usual font size. */
export const withText = ({ theme }: Pen, length: number) =>
  (length * theme.fontSize) / USUAL_FONT_SIZE;

/** `size` is in CSS pixels. */
export function setFont({ context, theme }: Pen, size: number, weight = 500): void {
  context.font = `${weight} ${size}px ${theme.font}`;
}

/** Writes in the present font, centred on a point unless told otherwise. */
export function write(
  { context }: CraftFrame,
  text: string,
  { x, y }: Point,
  color: string,
  align: CanvasTextAlign = 'center',
): void {
  context.textAlign = align;
  context.textBaseline = 'middle';
  context.fillStyle = color;
  context.fillText(text, x, y);
}
