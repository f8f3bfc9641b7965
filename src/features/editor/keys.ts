import { southOf } from '../../geometry/angles.js';
import type { Point } from '../../geometry/space.js';
import { inDocumentOrder } from '../../runtime/element/document-order.js';
import { arrowOf } from '../../runtime/input/keyboard.js';
import { isAt, SHAPE_KINDS } from './items.js';
import { isPlacing } from './session.js';
import type { Session, ToolName } from './session.js';
import { wordFor } from './words.js';
import { shifted, tidy } from './written-shape.js';

export const TOOL_KEYS: Record<ToolName, string> = {
  select: 'V',
  wall: 'W',
  rect: 'R',
  circle: 'O',
  polygon: 'G',
  craft: 'A',
  waypoint: 'Y',
  asteroid: 'X',
};

/** With a bundler, a page may have imported only some of the tags. */
export const isDefined = (name: string) => !!customElements.get(name);

export function canUse(tool: ToolName, { kind, host }: Session): boolean {
  if (tool === 'asteroid' && !host.world.sim.view.hasAsteroidField) return false;
  return tool === 'select' || isDefined(isPlacing(tool) ? `nav-${tool}` : kind);
}

/** Where the keys' cursor is. It begins in the middle of the view. */
function cursorOf(session: Session): Point {
  const { camera, map } = session.host;
  const middle = { x: map.surface.width / 2, y: map.surface.height / 2 };
  return session.cursor ?? session.ruler.snap(camera.toWorld(middle));
}

function putCursor(session: Session, { x, y }: Point): void {
  session.cursor = { x, y, byKey: true };
  session.reveal({ x, y });
}

/** Rounds to the grid, since the cursor may be on an off-grid corner. */
function moveCursor(session: Session, by: Point): void {
  const { x, y } = cursorOf(session);
  const { round } = session.ruler;
  const to = { x: by.x ? round(x + by.x) : x, y: by.y ? round(y + by.y) : y };
  putCursor(session, to);
  const item = session.itemAt(to);
  const name = item ? session.describe(item) : '';
  session.say('editCursor', { position: session.describePoint(to), name });
}

function onArrow(session: Session, way: Point, movesSelection: boolean): boolean {
  const { selection, ruler, host } = session;
  const south = southOf(host.camera.viewport.yAxis);
  const by = { x: way.x * ruler.keyStep, y: way.y * ruler.keyStep * south };
  if (!movesSelection) moveCursor(session, by);
  // With nothing to move, the map pans.
  else if (!selection) return false;
  else {
    const [{ x, y }] = selection.corners;
    session.reshape(shifted(selection, by));
    session.commit('change');
    putCursor(session, { x: tidy(x + by.x), y: tidy(y + by.y) });
  }
  return true;
}

function selectNext(session: Session, step: number): void {
  const { selection, items } = session;
  const all = items.all.sort((a, b) => (a.tag === b.tag ? 0 : inDocumentOrder(a.tag, b.tag)));
  const at = selection ? all.findIndex((item) => isAt(item, selection)) : Math.min(-step, 0);
  const next = all.at((at + step) % all.length);
  session.choose('select');
  if (!next) return session.say('editNothing');
  putCursor(session, next.corners[0]);
  session.select(next);
}

function nextKind(session: Session): void {
  const kinds = SHAPE_KINDS.filter(isDefined);
  session.kind = kinds[(kinds.indexOf(session.kind) + 1) % kinds.length] ?? session.kind;
  session.say(wordFor(session.kind));
}

function escape(session: Session): boolean {
  if (session.draft) {
    session.cancel();
    session.say('editCancelled');
  } else if (session.tool !== 'select') session.choose('select');
  else if (session.selection) session.select(undefined);
  else return false;
  return true;
}

function onShortcut(session: Session, key: string, withShift: boolean): boolean {
  if (key === 'Z') session.go(withShift ? 'redo' : 'undo');
  else if (key === 'Y') session.go('redo');
  else if (key === 'D') session.duplicate();
  else return false;
  return true;
}

/** A key that acts at the cursor, and so only on the canvas. */
function onCanvasKey(session: Session, event: KeyboardEvent): boolean {
  const way = arrowOf(event);
  if (way) return onArrow(session, way, event.shiftKey);
  if (event.key !== 'Enter' && event.key !== ' ') return false;
  if (event.repeat) return true;
  const at = cursorOf(session);
  putCursor(session, at);
  session.act(session.snap(at));
  return true;
}

/** Returns true if the key was used. */
export function onKey(session: Session, event: KeyboardEvent): boolean {
  const key = event.key.toUpperCase();
  if (event.ctrlKey || event.metaKey) return onShortcut(session, key, event.shiftKey);
  if ((event.target as Element).matches('canvas') && onCanvasKey(session, event)) return true;
  if (key === 'ESCAPE') return escape(session);
  const tool = (Object.keys(TOOL_KEYS) as ToolName[]).find((name) => TOOL_KEYS[name] === key);
  const isDelete = key === 'DELETE' || key === 'BACKSPACE';
  if (tool && canUse(tool, session)) session.choose(tool);
  else if (isDelete && session.draft) session.go('undo');
  else if (isDelete) session.remove();
  else if (key === 'N') selectNext(session, event.shiftKey ? -1 : 1);
  else if (key === 'I') session.addCorner(cursorOf(session));
  else if (key === 'K') nextKind(session);
  else if (key === 'S') session.toggleSnapping();
  else return false;
  return true;
}
