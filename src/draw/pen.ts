import { RADIANS } from '../geometry/angles.js';
import { towards } from '../geometry/points.js';
import type { Point } from '../geometry/space.js';
import type { Frame } from './frame.js';

type Context = CanvasRenderingContext2D;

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
  fill?: string;
  stroke?: string;
  width?: number;
  dash?: number[];
  alpha?: number;
}

/** Paints the path that has been added, and starts a new one. */
export function ink(context: Context, { fill, stroke, width = 1, dash, alpha = 1 }: Ink): void {
  context.globalAlpha = alpha;
  if (fill) {
    context.fillStyle = fill;
    context.fill();
  }
  if (stroke) {
    context.strokeStyle = stroke;
    context.lineWidth = width;
    context.setLineDash(dash ?? []);
    context.stroke();
  }
  context.globalAlpha = 1;
  context.beginPath();
}

export function line(context: Context, style: Ink, ...points: Point[]): void {
  addLine(context, ...points);
  ink(context, style);
}

export function circle(context: Context, style: Ink, centre: Point, radius: number): void {
  addCircle(context, centre, radius);
  ink(context, style);
}

export function cross(context: Context, style: Ink, centre: Point, arm: number): void {
  for (const way of [45, 135])
    addLine(context, towards(centre, way, arm), towards(centre, way, -arm));
  ink(context, style);
}

export function glyph(
  context: Context,
  style: Ink,
  at: Point,
  heading: number,
  size: number,
  outline: number[],
): void {
  addGlyph(context, at, heading, size, outline);
  ink(context, style);
}

export const DIAMOND = [0, -1, 1, 0, 0, 1, -1, 0];
export const ARROWHEAD = [0, -1, 0.7, 0.8, 0, 0.4, -0.7, 0.8];

export function setFont({ context, theme }: Frame, size: number, weight = 500): void {
  context.font = `${weight} ${size}px ${theme.font}`;
}

/** Writes in the present font, centred on a point unless told otherwise. */
export function write(
  { context }: Frame,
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
