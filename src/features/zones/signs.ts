// A key, a door, a prize and a finish each have a sign, so that none depends on its colour.

import { ownColor } from '../../draw/colors.js';
import type { CraftFrame } from '../../draw/frame.js';
import { addCircle, addLine, circle, DIAMOND, glyph, ink } from '../../draw/pen.js';
import type { Sheet } from '../../draw/scene.js';
import { eachCopy } from '../../draw/viewport.js';
import { WallPainter } from '../../draw/wall-painter.js';
import { clamp } from '../../geometry/angles.js';
import { extentOf } from '../../geometry/extent.js';
import type { Point } from '../../geometry/space.js';
import type { Wall } from '../../sim/obstacles/body.js';
import type { ZoneView } from './rules/zone.js';

/** It is drawn round a point, out to `size` pixels. */
type Sign = (frame: CraftFrame, at: Point, size: number, color: string) => void;

const placesRound = (at: Point, size: number) => (x: number, y: number) => ({
  x: at.x + x * size,
  y: at.y + y * size,
});

const KEY: Sign = (frame, at, size, color) => {
  const place = placesRound(at, size);
  addCircle(frame.context, place(-0.55, 0), 0.38 * size);
  addLine(frame.context, place(-0.17, 0), place(0.9, 0), place(0.9, 0.42));
  addLine(frame.context, place(0.5, 0), place(0.5, 0.36));
  ink(frame, { stroke: color, width: 1.4 });
};

const LOCK: Sign = (frame, at, size, color) => {
  const place = placesRound(at, size);
  circle(frame, { fill: frame.theme.background, stroke: color, width: 1.4 }, at, size);
  circle(frame, { fill: color }, place(0, -0.2), 0.28 * size);
  glyph(frame, { fill: color }, at, 0, size, [0, -0.3, 0.24, 0.55, -0.24, 0.55]);
};

const CHEQUER: Sign = (frame, { x, y }, size, color) => {
  const { context } = frame;
  const side = size / 2;
  const [left, top] = [x - size, y - 1.5 * side];
  context.rect(left, top, 4 * side, 3 * side);
  ink(frame, { fill: frame.theme.background, stroke: color });
  for (let row = 0; row < 3; row++)
    for (let column = row % 2; column < 4; column += 2)
      context.rect(left + column * side, top + row * side, side, side);
  ink(frame, { fill: color });
};

const GEM: Sign = (frame, at, size, color) =>
  glyph(frame, { fill: color }, at, 0, 0.6 * size, DIAMOND);

function paintSign({ frame, viewport, labels }: Sheet, sign: Sign, wall: Wall, color: string) {
  const { unit } = frame.theme;
  const { x, y, width, height } = extentOf(wall.lines);
  const [line] = wall.lines;
  // The middle of an open line's bounds may be far from the line.
  const half = 2 * Math.floor((line.length - 4) / 4);
  const middle =
    wall.fill || line.length < 4
      ? { x: x + width / 2, y: y + height / 2 }
      : { x: (line[half] + line[half + 2]) / 2, y: (line[half + 1] + line[half + 3]) / 2 };
  const room = (Math.max(width, height) / 2 + wall.radius) * viewport.scale;
  const size = clamp(0.75 * room, 5.5 * unit, (sign === LOCK ? 7 : 10) * unit);
  eachCopy(frame, viewport, middle, size, (at) => {
    sign(frame, at, size, color);
    labels.reserve(at, 2 * size);
  });
}

function signOf({ finish, opens, once, score }: ZoneView): Sign | undefined {
  if (finish) return CHEQUER;
  if (opens) return KEY;
  return once || score ? GEM : undefined;
}

export function paintSigns(sheet: Sheet, doors: readonly Wall[]): void {
  const { frame, viewport } = sheet;
  const { theme, sim } = frame;
  const colorOf = ({ color }: Wall) => ownColor(frame, color) ?? theme.accent;
  const shown = doors.filter(({ secret }) => !secret);
  new WallPainter(frame, viewport, shown).stroke((wall) => ({
    stroke: colorOf(wall),
    pixels: Math.max(2.5 * theme.lineWidth, 2 * wall.radius * viewport.scale),
    glows: true,
  }));
  for (const wall of shown) paintSign(sheet, LOCK, wall, colorOf(wall));
  for (const zone of sim.view.zones) {
    const [sign, [wall]] = [signOf(zone), zone.walls];
    if (sign && wall && !zone.shape.secret) paintSign(sheet, sign, wall, colorOf(wall));
  }
}
