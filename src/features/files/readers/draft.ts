import { Y_AXES } from '../../../geometry/angles.js';
import { extentOf, pointListsOf, unionOf } from '../../../geometry/extent.js';
import { inRange } from '../../../geometry/limits.js';
import { combine } from '../../../geometry/shapes.js';
import type { Bounds, Shape, SimpleShape } from '../../../geometry/shapes.js';
import { check, LENGTH } from '../../../sim/check.js';
import { budget, FILE_LIMITS } from '../../../text/file-limits.js';
import { MOST_PROBLEMS, quote } from '../../../text/messages.js';
import { AS_CHOICES, restyle } from '../../../text/restyle.js';
import type { Restyling } from '../../../text/restyle.js';
import { Choice, isName } from './choice.js';
import type { Scope } from './choice.js';
import type { Level, LevelFormat, LevelOptions } from './level.js';
import { mirrorIn } from './mirror.js';
import { boxOffPage } from './off-page.js';
import type { ParsedFile } from './parse-file.js';

/** The thing in a file that an obstacle comes from. */
export interface Item {
  /** Its kind, for messages. */
  what: string;
  scope: Scope;
  id?: unknown;
  label?: unknown;
}

export type Report = (message: string) => void;

/** Names an item in a message, as in `path "door"`. */
export const describe = (what: string, id: unknown) => (isName(id) ? `${what} ${quote(id)}` : what);

export const vertexBudget = () => budget(FILE_LIMITS.vertices, 'vertices');

export const shapeBudget = () => budget(FILE_LIMITS.shapes, 'shapes');

/** A ring costs as much memory as a shape does, so it counts as one. */
export const countShapes = (part: SimpleShape) => (part.kind === 'polygon' ? part.rings.length : 1);

export const countVertices = (part: SimpleShape) =>
  part.kind === 'circle' ? 1 : pointListsOf(part).reduce((sum, { length }) => sum + length / 2, 0);

const fitsWorld = ({ x, y, width, height }: Bounds) =>
  [x, y, x + width, y + height].every(inRange) && width >= 0 && height >= 0;

const MOST_HINTS = 3;

/** A level being read. Every format adds its shapes here, so all are checked and styled alike. */
export class Draft {
  readonly choice: Choice;
  readonly restyling: Restyling;
  readonly #format: LevelFormat;
  readonly #mirrors: boolean;
  readonly #spendVertices = vertexBudget();
  readonly #spendShapes = shapeBudget();
  readonly #shapes: Shape[] = [];
  #extent: Bounds | undefined;
  readonly #messages = new Set<string>();
  readonly #hints = new Set<string>();

  constructor(format: LevelFormat, { problem }: ParsedFile, options: LevelOptions) {
    const { as = 'auto', thickness, yAxis = 'down' } = options;
    check('as', as, AS_CHOICES);
    if (thickness !== undefined) check('thickness', thickness, LENGTH);
    this.restyling = { as, thickness };
    this.choice = new Choice(options);
    this.#format = format;
    // A chart's projection sees to its own axis.
    this.#mirrors = check('yAxis', yAxis, Y_AXES) === 'up' && format !== 'geojson';
    if (problem) this.report(problem);
  }

  get isEmpty(): boolean {
    return !this.#shapes.length;
  }

  readonly report: Report = (message) => {
    if (this.#messages.size < MOST_PROBLEMS) this.#messages.add(message);
  };

  /** Notes a likely reason, which is told only if the file turns out to give no shapes. */
  hint(reason: string): void {
    if (this.#hints.size < MOST_HINTS) this.#hints.add(reason);
  }

  /** Adds one obstacle, or reports it if it is unsound. */
  add(parts: SimpleShape[], { what, scope, id, label }: Item, restyling = this.restyling): void {
    if (!parts.length) return;
    for (const part of parts) {
      this.#spendVertices(countVertices(part));
      this.#spendShapes(countShapes(part));
    }
    const extent = extentOf(parts.flatMap(pointListsOf));
    if (!fitsWorld(extent) || !parts.every((part) => inRange(part.thickness ?? 0))) {
      return this.report(`${describe(what, id)} has a number that is malformed or out of range`);
    }
    const shape = restyle(combine(parts), restyling);
    if (isName(id)) shape.id = id;
    if (isName(label)) shape.label = String(label);
    this.#shapes.push(shape);
    this.span(extent);
    scope.layer.markLoaded();
  }

  /** Makes a level with no stated bounds reach over this box. */
  span(box: Bounds): void {
    this.#extent = this.#extent ? unionOf([this.#extent, box]) : box;
  }

  finish(stated?: Bounds): Level {
    const { choice } = this;
    choice.review(this.report);
    if (!this.#shapes.length) {
      this.report(`no shapes were found; ${[...this.#hints].join('; ') || choice.listNames()}`);
    }
    const { x, y, width, height } = this.#extent ?? extentOf([[0, 0]]);
    const bounds = stated ?? { x, y, width: width || height || 1, height: height || width || 1 };
    if (!fitsWorld(bounds)) throw new RangeError("the file's size is malformed or out of range");
    const shapes = this.#mirrors
      ? this.#shapes.map((each) => mirrorIn(bounds, each))
      : this.#shapes;
    const offPage = stated && boxOffPage(shapes, stated);
    return {
      format: this.#format,
      shapes,
      bounds: offPage && fitsWorld(offPage) ? offPage : bounds,
      layers: choice.top.layer.list(),
      problems: [...this.#messages].map((message) => ({ message })),
    };
  }
}
