import type { Shape } from '../../geometry/shapes.js';
import { eachOf, sameValues } from '../check.js';
import { checkVertices, looksOf, sameGeometry, toBody, verticesOf } from './body.js';
import type { Body, Wall } from './body.js';
import { WallIndex } from './wall-index.js';

/** Obstacles that are replaced together. */
export interface Group {
  bodies: Body[];
  /** Whether shapes without an id are identified by their index. */
  readonly byPosition: boolean;
  /** An id that opens all of the group's obstacles. */
  name?: string;
}

/** A checked change to a group, which has not been made yet. */
export interface Replacement {
  group: Group;
  /** The bodies afterwards. Unchanged geometry keeps its body. */
  bodies: Body[];
  added: Body[];
  removed: Body[];
  /** Bodies that stay where they are, each with its new shape. */
  restyled: [Body, Shape][];
  /** The new shape of each obstacle that carries on. */
  successors: Map<Shape, Shape>;
  /** Whether anything will look or act differently. */
  differs: boolean;
}

const idOf = (body: Body) => body[0]?.obstacle.id ?? undefined;

const isOut = (body: Body) => !!body[0]?.removed;

const isNamed = (ids: ReadonlySet<string>, { name }: Group, body: Body) =>
  ids.size > 0 && [name, idOf(body)].some((id) => id !== undefined && ids.has(String(id)));

/** Pairs removed and added bodies that are the same obstacle, moved. */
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
  /** The groups that are not empty, oldest first. */
  readonly #groups = new Set<Group>();
  #walls: readonly Wall[] | undefined;
  #ids: Set<string> | undefined;
  /** The ids of opened obstacles, such as doors, which block nothing. */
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

  /** Whether any obstacle, opened or not, has this id. */
  hasId(id: string): boolean {
    this.#ids ??= new Set(
      [...this.#groups]
        .flatMap(({ name, bodies }) => [name, ...bodies.map(idOf)])
        .flatMap((each) => (each === undefined ? [] : String(each))),
    );
    return this.#ids.has(id);
  }

  /** The walls that these ids would open. */
  wallsNamed(ids: ReadonlySet<string>): Wall[] {
    const groups = ids.size ? [...this.#groups] : [];
    const bodies = groups.flatMap((group) =>
      group.bodies.filter((body) => isNamed(ids, group, body)),
    );
    return bodies.flatMap((body) => (isOut(body) ? [] : body));
  }

  /** Plans the change to these shapes. Throws if any is invalid. */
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
    /** Claims the old body at an index, if its id and geometry match. */
    const takeTwin = (at: number, body: Body) => {
      const old = unmatched[at];
      if (!old || idOf(old) !== idOf(body) || !sameGeometry(old, body)) return undefined;
      unmatched[at] = undefined;
      return old;
    };

    fresh.forEach((body, i) => {
      // Matching from both ends survives an edit or an insertion in the middle.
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
      if (isNamed(this.#opened, group, body)) for (const part of body) part.removed = true;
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

  /** Opens the obstacles with these ids, and closes all others. */
  open(ids: ReadonlySet<string>): Pick<Replacement, 'added' | 'removed'> {
    const change = { added: [] as Body[], removed: [] as Body[] };
    if (!ids.size && !this.#opened.size) return change;
    this.#opened = ids;
    for (const group of this.#groups) {
      group.bodies = group.bodies.map((body) => {
        if (!body.length || isNamed(this.#opened, group, body) === isOut(body)) return body;
        // A tree may still hold the removed parts, so add copies.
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

  /** Call it when a group is renamed. */
  reopen(): Pick<Replacement, 'added' | 'removed'> {
    this.#ids = undefined;
    return this.open(this.#opened);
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
