import { extentOf, pointListsOf } from '../geometry/extent.js';
import { inRange, LIMITS } from '../geometry/limits.js';
import { combine, partsOf } from '../geometry/shapes.js';
import type { Bounds, Shape, SimpleShape } from '../geometry/shapes.js';
import { check, LENGTH } from '../sim/index.js';
import { isName, startChoice } from './choice.js';
import { budget } from './file-limits.js';
import type { Level, LevelFormat, LevelOptions } from './level.js';
import { MOST_PROBLEMS, quote } from './messages.js';
import { AS_CHOICES, restyle } from './restyle.js';

const fitsWorld = ({ x, y, width, height }: Bounds) =>
  [x, y, x + width, y + height].every(inRange) && width >= 0 && height >= 0;

export type Draft = ReturnType<typeof startDraft>;

/** A level being read. Every format adds its shapes here, so all are checked and styled alike. */
export function startDraft(format: LevelFormat, options: LevelOptions) {
  const { as = 'auto', thickness } = options;
  check('as', as, AS_CHOICES);
  if (thickness !== undefined) check('thickness', thickness, LENGTH);
  const { enter, listNames, review } = startChoice(options);
  const spendVertices = budget(LIMITS.vertices, 'vertices');
  const shapes: Shape[] = [];
  const messages = new Set<string>();

  const report = (message: string) => {
    if (messages.size < MOST_PROBLEMS) messages.add(message);
  };

  /** Adds one obstacle, or reports it as `what` if it is unsound. `keepFill` shields it from `as`. */
  const add = (
    parts: SimpleShape[],
    what: string,
    id: unknown,
    label?: unknown,
    keepFill?: boolean,
  ) => {
    if (!parts.length) return;
    const lists = parts.flatMap(pointListsOf);
    for (const { length } of lists) spendVertices(length / 2);
    if (!fitsWorld(extentOf(lists)) || !parts.every((part) => inRange(part.thickness ?? 0))) {
      return report(`${describe(what, id)} has a number that is malformed or out of range`);
    }
    const shape = restyle(combine(parts), { as: keepFill ? 'auto' : as, thickness });
    if (isName(id)) shape.id = id;
    if (isName(label)) shape.label = String(label);
    shapes.push(shape);
  };

  /** Without stated bounds, they are those of the shapes and of any flat x,y lists in `spanned`. */
  const finish = (stated?: Bounds, spanned: number[][] = []): Level => {
    review(report);
    if (!shapes.length) report(`no shapes were found; ${listNames()}`);
    let bounds = stated;
    if (!bounds) {
      const lists = [...spanned, ...shapes.flatMap(partsOf).flatMap(pointListsOf)];
      const { x, y, width, height } = extentOf(lists.length ? lists : [[0, 0]]);
      bounds = { x, y, width: width || height || 1, height: height || width || 1 };
    }
    if (!fitsWorld(bounds)) throw new RangeError("the file's size is malformed or out of range");
    return { format, shapes, bounds, problems: [...messages].map((message) => ({ message })) };
  };

  return { enter, report, add, finish };
}

/** Names an item in a message, as in `path "door"`. */
export const describe = (what: string, id: unknown) => (isName(id) ? `${what} ${quote(id)}` : what);
