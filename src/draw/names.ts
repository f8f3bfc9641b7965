import { bearingOf } from '../geometry/angles.js';
import { extentOf } from '../geometry/extent.js';
import { towards } from '../geometry/points.js';
import type { Point } from '../geometry/space.js';
import type { Wall } from '../sim/obstacles/body.js';
import type { CraftFrame } from './frame.js';
import type { Labels } from './labels.js';
import { withText } from './pen.js';
import { isOnCanvas, toScreen } from './viewport.js';
import type { Viewport } from './viewport.js';

interface Name extends Point {
  text: string;
  width: number;
  height: number;
  inside: boolean;
  /** For a wall: the way along it, and half its thickness. */
  along: Point;
  radius: number;
}

/** A chart with more names than this in view shows those of the largest shapes. */
const MOST_SHOWN = 40;

function nameOf({ label, lines: [line], fill, radius }: Wall): Name {
  const box = extentOf([line]);
  const inside = fill === 'solid' || fill === 'free' || line.length === 2;
  // A wall is named at its middle, and anything with an inside at its centre.
  const middle = (line.length / 2 - 1) / 2;
  const midway = (axis: number) =>
    (line[Math.floor(middle) * 2 + axis] + line[Math.ceil(middle) * 2 + axis]) / 2;
  const [x, y] = inside ? [box.x + box.width / 2, box.y + box.height / 2] : [midway(0), midway(1)];
  const [width, height] = [box.width + 2 * radius, box.height + 2 * radius];
  const at = Math.floor(middle) * 2;
  const along = inside
    ? { x: 1, y: 0 }
    : { x: line[at + 2] - line[at], y: line[at + 3] - line[at + 1] };
  return { text: String(label), x, y, width, height, inside, along, radius };
}

function paintName(frame: CraftFrame, viewport: Viewport, labels: Labels, name: Name): void {
  const { text, inside, along } = name;
  const across = (bearingOf(along.x, along.y, viewport.yAxis) % 180) - 90;
  const { foreground } = frame.theme;
  const at = toScreen(viewport, name);
  const [width, height] = [name.width * viewport.scale, name.height * viewport.scale];
  const fits =
    inside && height > withText(frame, 20) && width > withText(frame, 7 * text.length + 6);
  if (fits && labels.place(text, at, foreground, undefined, 1)) return;
  const clear = inside ? height / 2 : name.radius * viewport.scale;
  labels.place(text, towards(at, across, clear), foreground, across, 2);
}

/** Paints the labels of some shapes, and keeps their places from one frame to the next. */
export class Names {
  #walls: readonly Wall[] = [];
  #largestFirst: Name[] = [];
  readonly #byWall = new WeakMap<Wall, Name>();

  paint(frame: CraftFrame, viewport: Viewport, labels: Labels, walls: readonly Wall[]): void {
    this.#update(walls);
    let room = MOST_SHOWN;
    for (const name of this.#largestFirst) {
      if (!isOnCanvas(frame, toScreen(viewport, name))) continue;
      paintName(frame, viewport, labels, name);
      if (!--room) break;
    }
  }

  #update(walls: readonly Wall[]): void {
    if (walls === this.#walls) return;
    this.#walls = walls;
    const names = [];
    for (let i = 0; i < walls.length; i++) {
      const wall = walls[i];
      if (!wall.label || wall.secret || !wall.lines.length) continue;
      // An obstacle of several walls is named once, by its first.
      if (wall.obstacle === walls[i - 1]?.obstacle) continue;
      const known = this.#byWall.get(wall);
      const name = known?.text === String(wall.label) ? known : nameOf(wall);
      if (name !== known) this.#byWall.set(wall, name);
      names.push(name);
    }
    this.#largestFirst = names.sort((a, b) => b.width * b.height - a.width * a.height);
  }
}
