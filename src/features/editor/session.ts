import { decimalsOf, pair } from '../../draw/figures.js';
import { toScreen } from '../../draw/viewport.js';
import { clamp, wrap } from '../../geometry/angles.js';
import type { Point } from '../../geometry/space.js';
import { fire } from '../../runtime/world/events.js';
import type { NavEditDetail } from '../../runtime/world/events.js';
import { Draft } from './draft.js';
import type { DrawingTool } from './draft.js';
import type { HistoryDirection, UndoHistory } from './handle.js';
import { History } from './history.js';
import { edgeNearest, itemAt } from './hit-test.js';
import { isAt, isInline, isShapeKind, Items } from './items.js';
import type { Address, Item, ShapeKind, Tag } from './items.js';
import { Links } from './links.js';
import type { EditorHost } from './map-host.js';
import { Ruler } from './ruler.js';
import { wordFor } from './words.js';
import { Writer } from './writer.js';
import { shifted, withNewCorner, writeShape } from './written-shape.js';
import type { WrittenShape } from './written-shape.js';

export type ToolName = 'select' | DrawingTool | PlacingTool;

const PLACING_TOOLS = ['craft', 'waypoint', 'asteroid'] as const;
type PlacingTool = (typeof PLACING_TOOLS)[number];

/** Whether it puts a tag of its own name at a point. */
export const isPlacing = (tool: ToolName): tool is PlacingTool =>
  PLACING_TOOLS.includes(tool as PlacingTool);

/** In pixels: the hit tolerance, the distance at which points merge, and the view's margin. */
const [REACH, SAME_POINT, MARGIN] = [8, 3, 20];

const FORM_WORDS: Record<string, string> = { line: 'wall', polyline: 'wall' };

/** A map keeps its history while `edit` is off. */
const histories = new WeakMap<Element, History>();

/** The editing state, and every action that pointer, keys and buttons share. */
export class Session {
  tool: ToolName = 'select';
  /** What a new shape becomes. */
  kind: ShapeKind = 'nav-obstacle';
  draft: Draft | undefined;
  /** Where the next point would go, and whether the keys put it there. */
  cursor: (Point & { byKey: boolean }) | undefined;
  /** The status line's text. */
  message = '';
  /** If set, Undo and Redo use the page's history. */
  pageHistory: UndoHistory | undefined;
  readonly items: Items;
  readonly history: History;
  readonly writer: Writer;
  readonly links: Links;
  readonly ruler: Ruler;
  #selected: Address | undefined;

  constructor(readonly host: EditorHost) {
    this.history = histories.get(host.map) ?? new History();
    histories.set(host.map, this.history);
    this.items = new Items(host.map, host.world, host.listTags);
    this.writer = new Writer(host.map, this.items, this.history);
    this.links = new Links(host.map, this.items, this.writer);
    this.ruler = new Ruler(host.camera);
  }

  get selection(): Item | undefined {
    return this.items.find(this.#selected);
  }

  say(key: string, values?: Record<string, string | number>): void {
    const { map, world } = this.host;
    const text = key ? map.language.word(key, values) : '';
    // A live region does not announce unchanged text.
    this.message = text && text === this.message ? `${text}\u00a0` : text;
    world.refresh();
  }

  focusCanvas(): void {
    this.host.map.renderRoot.querySelector('canvas')?.focus({ preventScroll: true });
  }

  describePoint({ x, y }: Point): string {
    const digits = Math.max(decimalsOf(x), decimalsOf(y));
    return pair(this.host.map.language, x, y, digits);
  }

  describe(item: Item): string {
    const { word } = this.host.map.language;
    const label = isInline(item) ? undefined : item.tag.label;
    const position = this.describePoint(item.corners[0]);
    if (label) return word('editNamed', { label, position });
    const [kind, form] = [item.kind, FORM_WORDS[item.form] ?? item.form].map((name) =>
      word(wordFor(name)),
    );
    return word(isShapeKind(item.kind) ? 'editThing' : 'editPlaced', { form, kind, position });
  }

  itemAt(at: Point, pixels = REACH): Item | undefined {
    return itemAt(this.items.all, at, this.ruler.lengthOf(pixels));
  }

  /** Gives a function that snaps to the grid, or to a corner of anything but the item that is being moved. */
  snapperFor(moved?: Address): (at: Point) => Point {
    const others = this.items.all.filter((item) => !moved || !isAt(item, moved));
    const corners = [...others.flatMap((item) => item.corners), ...(this.draft?.points ?? [])];
    return (at) => this.ruler.snap(at, corners);
  }

  snap(at: Point, moved?: Address): Point {
    return this.snapperFor(moved)(at);
  }

  /** Pans no more than it takes to show a point. */
  reveal(point: Point): void {
    const { map, camera, controls } = this.host;
    const { x, y } = toScreen(camera.viewport, point);
    const { width, height } = map.surface;
    const pan = (at: number, size: number) =>
      at >= 0 && at <= size ? 0 : clamp(at, MARGIN, size - MARGIN) - at;
    if (pan(x, width) || pan(y, height)) controls.pan(pan(x, width), pan(y, height));
  }

  choose(tool: ToolName): void {
    this.finishDraft();
    this.tool = tool;
    this.#selected = tool === 'select' ? this.#selected : undefined;
    this.say(wordFor(tool));
  }

  toggleSnapping(): void {
    this.ruler.snaps = !this.ruler.snaps;
    this.say(this.ruler.snaps ? 'editSnapOn' : 'editSnapOff');
  }

  select(item: Item | undefined): void {
    this.#selected = item;
    this.say(item ? 'editSelected' : '', { name: item ? this.describe(item) : '' });
  }

  /** What the tool does at a point that has been snapped. */
  act(point: Point): void {
    const { tool, draft, ruler } = this;
    if (tool === 'select') return this.select(this.itemAt(point));
    if (isPlacing(tool))
      return this.commit(
        'add',
        this.writer.add(`nav-${tool}`, writeShape('point', [point.x, point.y])),
      );
    if (draft?.add(point, ruler.lengthOf(SAME_POINT))) return this.finishDraft();
    this.draft ??= new Draft(tool, this.kind, point, ruler.round);
    this.#selected = undefined;
    this.say('editPointSet', {
      number: this.draft.points.length,
      position: this.describePoint(point),
    });
  }

  finishDraft(): void {
    const { draft } = this;
    const written = draft?.written();
    this.draft = undefined;
    if (draft && written) this.commit('add', this.writer.add(draft.kind, written));
    else if (draft) this.say('editCancelled');
  }

  /** Reshapes the selection. The next `commit` makes that final. */
  reshape(written: WrittenShape | undefined): void {
    const { selection } = this;
    if (selection && written) this.#selected = this.writer.reshape(selection, written);
  }

  addCorner(at: Point): void {
    const { selection } = this;
    if (!selection) return this.say('editNothing');
    this.reshape(withNewCorner(selection, edgeNearest(selection, at), this.snap(at, selection)));
    this.commit('change');
  }

  duplicate(): void {
    const { selection, ruler, writer } = this;
    if (!selection) return this.say('editNothing');
    const { space } = this.host.world.sim.view;
    const [{ x, y }] = selection.corners;
    // A craft cannot stand past an edge, so its copies would pile up there.
    const isHeldIn = selection.kind === 'nav-craft' && space.edges !== 'open';
    const stepFrom = (at: number, least: number, size: number) =>
      isHeldIn ? wrap(at + ruler.keyStep - least, size) + least - at : ruler.keyStep;
    const beside = shifted(selection, {
      x: stepFrom(x, space.left, space.width),
      y: stepFrom(y, space.top, space.height),
    });
    this.commit('add', writer.duplicate(selection, beside));
  }

  remove(): void {
    const { selection } = this;
    if (!selection) return this.say('editNothing');
    const name = this.describe(selection);
    this.writer.remove(selection);
    const tags = this.history.commit();
    if (!tags.length) return;
    this.#selected = undefined;
    this.say('editDeleted', { name });
    this.#sayOfLinks('editLinkLost', this.links.noteLoss(selection));
    this.#publish('remove', tags);
  }

  recast(item: Item, kind: ShapeKind): void {
    this.commit('change', this.writer.recast(item, kind));
    this.#sayOfLinks('editLinkLost', this.links.noteLoss(item));
  }

  /** Ends an edit, and selects `selected`. */
  commit(action: 'add' | 'change', selected = this.#selected): void {
    this.#selected = selected;
    const { selection } = this;
    const isEdited = selection && this.history.isChanging(selection.tag);
    const relinked = isEdited ? this.links.adopt(selection, this.ruler.keyStep) : [];
    const tags = this.history.commit();
    if (!tags.length) return;
    const name = selection ? this.describe(selection) : '';
    this.say(action === 'add' ? 'editAdded' : 'editChanged', { name });
    this.#sayOfLinks('editLinkFound', relinked);
    this.#publish(action, tags);
  }

  /** Drops the shape or the drag that is under way. */
  cancel(): void {
    this.draft = undefined;
    this.history.cancel();
    this.rewind();
  }

  canGo(way: HistoryDirection): boolean {
    return this.draft ? way === 'undo' : (this.pageHistory ?? this.history).has(way);
  }

  /** While a shape is being drawn, undoing takes back its last point. */
  go(way: HistoryDirection): void {
    if (this.draft) {
      if (way === 'undo') this.draft.points.pop();
      if (!this.draft.points.length) this.draft = undefined;
      return this.say(way === 'undo' ? 'editUndone' : '');
    }
    this.cancel();
    if (!this.canGo(way)) return;
    this.pageHistory?.go(way);
    const tags = this.pageHistory ? undefined : this.history.go(way);
    if (tags?.length === 0) return this.say('editOutdated');
    // The shapes in a text may have changed places.
    if (this.#selected?.attribute === 'obstacles') this.#selected = undefined;
    this.say(way === 'undo' ? 'editUndone' : 'editRedone');
    if (tags) this.#publish(way, tags);
  }

  /** Resets the world, since moving an obstacle starts it and may push a craft. */
  rewind(): void {
    const { world } = this.host;
    if (world.sim.view.started) world.sim.reset();
    world.refresh();
  }

  /** Adds the tags whose links were lost or found to the status line. */
  #sayOfLinks(key: string, tags: Tag[]): void {
    if (!tags.length) return;
    const { word } = this.host.map.language;
    const names = new Set(tags.map(({ label, localName }) => label ?? word(wordFor(localName))));
    this.message += ` ${word(key, { names: [...names].join(', ') })}`;
  }

  #publish(action: NavEditDetail['action'], tags: Tag[]): void {
    this.rewind();
    fire(this.host.map, 'nav-edit', { action, tags });
  }
}
