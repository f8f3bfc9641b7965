import type { Shape } from '../../geometry/shapes.js';
import { eachOf, sameValues } from '../check.js';
import { checkVertices, looksOf, sameGeometry, toBody, verticesOf } from './body.js';
import type { Body, Wall } from './body.js';
import { WallIndex } from './wall-index.js';

/** Obstacles that are replaced together. */
export interface Group {
  bodies: Body[];
  /** Whether a shape without an id is known by its place in the list, as a tag's shapes are. */
  readonly byPosition: boolean;
  /** An id that all of its obstacles answer to when one is opened. */
  name?: string;
}

/** A checked change to a group, which has not been made yet. */
export interface Replacement {
  group: Group;
  /** The group's bodies afterwards. Those whose geometry is the same are its present ones. */
  bodies: Body[];
  added: Body[];
  removed: Body[];
  /** Bodies that stay where they are, each with its new shape. */
  restyled: [Body, Shape][];
  /** For an obstacle that carries on as another shape object, that one. */
  successors: Map<Shape, Shape>;
  /** Whether anything will look or act differently. */
  differs: boolean;
}

const idOf = (body: Body) => body[0]?.obstacle.id ?? undefined;

const isOut = (body: Body) => !!body[0]?.removed;

/** Pairs the bodies that go with those that come, where they are one obstacle that has moved. */
function findMoved({ group, bodies, added, removed, successors }: Replacement): void {
  const succeed = ([old]: Body, [heir]: Body) => {
    if (old && heir && old.obstacle !== heir.obstacle) successors.set(old.obstacle, heir.obstacle);
  };
  const heirsById = new Map<unknown, Body[]>();
  for (const body of added.toReversed()) {
    const id = idOf(body);
    if (id === undefined) continue;
    if (!heirsById.has(id)) heirsById.set(id, []);
    heirsById.get(id)?.push(body);
  }
  for (const body of removed) succeed(body, heirsById.get(idOf(body))?.pop() ?? []);

  if (!group.byPosition || bodies.length !== group.bodies.length) return;
  group.bodies.forEach((old, i) => {
    if (idOf(old) === undefined && idOf(bodies[i]) === undefined) succeed(old, bodies[i]);
  });
}

/** Every fixed obstacle of a world, by group. */
export class Obstacles {
  readonly index = new WallIndex();
  /** Those that hold anything, in the order of their coming. */
  readonly #groups = new Set<Group>();
  #walls: readonly Wall[] | undefined;
  #ids: Set<string> | undefined;
  /** The ids of those that are out of the world for now, as a door is once it has been opened. */
  #opened: ReadonlySet<string> = new Set();

  /** The same list until an obstacle changes. */
  get walls(): readonly Wall[] {
    if (this.#walls) return this.#walls;
    const walls: Wall[] = [];
    for (const { bodies } of this.#groups) {
      for (const body of bodies) for (const part of body) if (!part.removed) walls.push(part);
    }
    this.#walls = Object.freeze(walls);
    return walls;
  }

  /** Whether any answers to an id, even one that is open for now. */
  hasId(id: string): boolean {
    this.#ids ??= new Set(
      [...this.#groups]
        .flatMap(({ name, bodies }) => [name, ...bodies.map(idOf)])
        .flatMap((each) => (each === undefined ? [] : String(each))),
    );
    return this.#ids.has(id);
  }

  /** Works out what it takes to give a group these shapes. Throws if they are unsound. */
  plan(group: Group, shapes: readonly Shape[]): Replacement {
    const fresh = this.#check(group, shapes);
    const unmatched: (Body | undefined)[] = [...group.bodies];
    const change: Replacement = {
      group,
      bodies: fresh,
      added: [],
      removed: [],
      restyled: [],
      successors: new Map(),
      differs: false,
    };
    /** Takes the body that was at a place in the list, if it is just like this one. */
    const takeTwin = (at: number, body: Body) => {
      const old = unmatched[at];
      if (!old || idOf(old) !== idOf(body) || !sameGeometry(old, body)) return undefined;
      unmatched[at] = undefined;
      return old;
    };

    fresh.forEach((body, i) => {
      // Matching from the start and from the end finds the rest again after an edit or an insertion.
      const old = takeTwin(i, body) ?? takeTwin(i + unmatched.length - fresh.length, body);
      if (!old) {
        change.added.push(body);
        return;
      }
      change.bodies[i] = old;
      if (!body.length) return;
      const [{ obstacle }] = body;
      const looksDifferent = !sameValues(looksOf(body[0]), looksOf(old[0]));
      if (obstacle !== old[0].obstacle) change.successors.set(old[0].obstacle, obstacle);
      if (obstacle !== old[0].obstacle || looksDifferent) change.restyled.push([old, obstacle]);
      change.differs ||= looksDifferent;
    });
    change.removed = unmatched.filter((body) => !!body);
    change.differs ||= change.added.length > 0 || change.removed.length > 0;
    if (change.removed.length) findMoved(change);
    return change;
  }

  apply({ group, bodies, added, removed, restyled, differs }: Replacement): void {
    for (const body of added) {
      if (this.#isOpened(group, body)) for (const part of body) part.removed = true;
      else this.index.add(body);
    }
    for (const body of removed) if (!isOut(body)) this.index.remove(body);
    for (const [body, obstacle] of restyled) {
      for (const part of body) Object.assign(part, { obstacle }, looksOf(obstacle));
    }
    group.bodies = bodies;
    if (bodies.length) this.#groups.add(group);
    else this.#groups.delete(group);
    if (differs) this.#walls = this.#ids = undefined;
  }

  /** Takes out the obstacles with these ids, and brings all others back. Tells which went and came. */
  open(ids: ReadonlySet<string>): Pick<Replacement, 'added' | 'removed'> {
    const change = { added: [] as Body[], removed: [] as Body[] };
    if (!ids.size && !this.#opened.size) return change;
    this.#opened = ids;
    for (const group of this.#groups) {
      group.bodies = group.bodies.map((body) => {
        if (!body.length || this.#isOpened(group, body) === isOut(body)) return body;
        // A tree may still hold the parts that went, so new ones come back.
        const next = isOut(body) ? body.map((part) => ({ ...part, removed: false })) : body;
        if (next === body) this.index.remove(body);
        else this.index.add(next);
        change[next === body ? 'removed' : 'added'].push(next);
        this.#walls = undefined;
        return next;
      });
    }
    return change;
  }

  /** Judges them again, for a group that has a new name. */
  reopen(): Pick<Replacement, 'added' | 'removed'> {
    this.#ids = undefined;
    return this.open(this.#opened);
  }

  #isOpened({ name }: Group, body: Body): boolean {
    if (!this.#opened.size) return false;
    return [name, idOf(body)].some((id) => id !== undefined && this.#opened.has(String(id)));
  }

  #check(group: Group, shapes: readonly Shape[]): Body[] {
    let vertices = this.index.vertices;
    for (const body of group.bodies) if (!isOut(body)) vertices -= verticesOf(body);
    return eachOf((name, shape: Shape) => {
      const body = toBody(name, shape);
      vertices += verticesOf(body);
      checkVertices(vertices);
      return body;
    })('shapes', shapes);
  }
}
