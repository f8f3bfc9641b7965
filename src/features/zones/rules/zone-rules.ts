import type { Shape } from '../../../geometry/shapes.js';
import { checkText, eachOf, fieldsOf } from '../../../sim/check.js';
import type { CraftBody } from '../../../sim/craft/craft-body.js';
import { followOpening } from '../../../sim/edits.js';
import type { Model } from '../../../sim/model.js';
import type { Wall } from '../../../sim/obstacles/body.js';
import type { Path } from '../../../sim/obstacles/path.js';
import { STEPS_PER_SECOND } from '../../../sim/settings.js';
import type { Snapshot } from '../../../sim/snapshot/format.js';
import type { Activity, System } from '../../../sim/system.js';
import { ZoneMap } from './zone-map.js';
import type { Stage, ZoneSet } from './zone-map.js';
import { isTaken, nameOf } from './zone.js';
import type { Zone, ZoneView } from './zone.js';

/** What zones tell their world's game. */
interface Referee extends Activity {
  crossFinish(body: CraftBody, time: number): void;
  addPoints(points: number): void;
}

interface SavedZones {
  visited: string[];
  /** The zones that each craft is in. */
  inside: { id: string; zones: string[] }[];
}

const checkNames = eachOf(checkText);
const checkSaved = fieldsOf<SavedZones>({
  visited: checkNames,
  inside: eachOf(fieldsOf({ id: checkText, zones: checkNames })),
});

/** A craft's last checked position, and its zones, each with the shape that `zone-enter` named. */
interface Whereabouts {
  x: number;
  y: number;
  zones: Map<Zone, Shape>;
}

const viewsOf = ({ options, zones, bodies }: ZoneSet): ZoneView[] =>
  zones.flatMap((zone, i) =>
    isTaken(zone) ? [] : [{ ...options, shape: zone.shape, walls: bodies[i] }],
  );

/** Emits zone events and applies each zone's effects. Nothing here commits. */
export class ZoneRules implements System {
  readonly name = 'zones';
  readonly map: ZoneMap;
  /** The sets with a `finish`, a `score` and an `opens`, so that an edit need not look at all. */
  readonly #finishes = new Set<ZoneSet>();
  readonly #scored = new Set<ZoneSet>();
  readonly #keys = new Set<ZoneSet>();
  #prizes: Zone[] | undefined;
  readonly #whereabouts = new Map<CraftBody, Whereabouts>();
  #views: ZoneView[] | undefined;
  #doors: { among: readonly Wall[]; list: Wall[] } | undefined;
  readonly #model: Model;

  constructor(model: Model) {
    this.#model = model;
    this.map = new ZoneMap(model.space);
  }

  /** Whether they make their world a game. */
  get hasStakes(): boolean {
    return this.hasFinish || this.#scored.size > 0;
  }

  get hasFinish(): boolean {
    return this.#finishes.size > 0;
  }

  /** The zones with a `score`. */
  get prizes(): Zone[] {
    return (this.#prizes ??= [...this.#scored].flatMap(({ zones }) => zones));
  }

  /** Call it when a set's zones have come, gone or changed. */
  edited(set: ZoneSet): void {
    const { finish, score, opens } = set.options;
    const wasKey = this.#keys.has(set);
    const file = (sets: Set<ZoneSet>, belongs: boolean) =>
      belongs && set.zones.length ? sets.add(set) : sets.delete(set);
    file(this.#finishes, finish);
    file(this.#scored, score !== undefined);
    file(this.#keys, !!opens);
    this.#prizes = this.#doors = undefined;
    if (wasKey || set.zones.some(({ visited }) => visited)) this.#open();
    this.#lookAgain();
  }

  #lookAgain(): void {
    if (this.hasStakes) this.#model.addMissingSystems([]);
    this.#views = undefined;
    for (const known of this.#whereabouts.values()) known.x = NaN;
    for (const { senses } of this.#model.fleet.list) senses.moved();
  }

  travelled(path: Path, body: CraftBody, inStep: boolean): void {
    const { x, y } = body.craft;
    const known = this.#whereabouts.get(body) ?? { x: NaN, y, zones: new Map() };
    const { from } = path;
    this.#whereabouts.set(body, known);
    const visit = (stage: Stage) => this.#visit(body, known, stage, inStep ? stage.time : 1);
    const here = (time: number, at = from) => ({
      x: at.x,
      y: at.y,
      time,
      zones: this.map.zonesAt(at),
    });

    // After a jump or an edit, the zones at the start are unknown.
    const hasJumped = known.x !== from.x || known.y !== from.y;
    Object.assign(known, { x, y });
    if (hasJumped && !visit(here(0))) return;
    for (const stage of this.map.stagesOf(path)) if (!visit(stage)) return;
    // Check a still craft too: its recovery may have ended in a harmful zone.
    if (known.zones.size || x !== from.x || y !== from.y) visit(here(1, body.craft));
  }

  destroyed(body: CraftBody): void {
    this.removed(body);
  }

  removed(body: CraftBody): void {
    const { x, y } = body.craft;
    for (const zone of this.#whereabouts.get(body)?.zones.values() ?? [])
      body.emit('zone-leave', { zone, x, y });
    this.#whereabouts.delete(body);
  }

  restart(): boolean {
    const visited = this.map.all.filter((zone) => zone.visited);
    for (const zone of visited) zone.visited = false;
    this.#open();
    this.#lookAgain();
    return visited.length > 0;
  }

  reset(): void {
    for (const body of this.#whereabouts.keys()) this.removed(body);
    this.restart();
  }

  get views(): readonly ZoneView[] {
    this.#views ??= [...this.map.sets].flatMap(viewsOf);
    return this.#views;
  }

  /** The walls that a zone is yet to open. */
  get doors(): Wall[] {
    const { obstacles } = this.#model;
    if (this.#doors?.among !== obstacles.walls) {
      const ids = [...this.#keys].flatMap(({ options }) => options.opens ?? []);
      this.#doors = { among: obstacles.walls, list: obstacles.wallsNamed(new Set(ids)) };
    }
    return this.#doors.list;
  }

  alarmsFor(body: CraftBody): readonly ZoneView[] {
    const watching = [...this.map.sets].filter(({ options }) => options.alarm !== 'none');
    if (!watching.length || !body.present) return [];
    const inside = [...this.map.zonesAt(body.craft)].filter((zone) => !isTaken(zone));
    return watching.flatMap((set) => {
      const held = inside.filter(({ group }) => group === set).map(({ shape }) => shape);
      if (set.options.alarm === 'inside')
        return held.length ? viewsOf(set).filter(({ shape }) => held.includes(shape)) : [];
      // A group is one area, so a craft is outside it only if it is in none of its shapes.
      return held.length ? [] : viewsOf(set);
    });
  }

  save(): Partial<Snapshot> {
    const inside = this.#model.fleet.list.flatMap((body) => {
      const zones = [...(this.#whereabouts.get(body)?.zones.keys() ?? [])].map(nameOf).sort();
      return zones.length ? [{ id: body.id, zones }] : [];
    });
    const visited = this.map.all.filter((zone) => zone.visited).map(nameOf);
    return { zones: { visited: visited.sort(), inside } };
  }

  load({ zones: part }: Snapshot): () => void {
    const saved =
      part === undefined
        ? { visited: [], inside: [] }
        : checkSaved('snapshot.zones', part as SavedZones);
    return () => {
      const { all } = this.map;
      this.#views = undefined;
      const visited = new Set(saved.visited);
      for (const zone of all) zone.visited = visited.has(nameOf(zone));
      for (const body of this.#model.fleet.list) {
        const names = saved.inside.find(({ id }) => id === body.id)?.zones;
        const known = this.#whereabouts.get(body) ?? { x: NaN, y: NaN, zones: new Map() };
        const { x, y } = body.craft;
        const zones = names ? all.filter((zone) => names.includes(nameOf(zone))) : [];
        this.#whereabouts.set(body, Object.assign(known, { x: NaN }));
        this.#tell(body, known, { x, y, time: 1, zones: new Set(zones) });
      }
      this.#model.obstacles.open(this.#openedIds());
    };
  }

  /** Emits `zone-leave` and `zone-enter` for a stage. */
  #tell(body: CraftBody, known: Whereabouts, { x, y, zones }: Stage): void {
    for (const [zone, toldAs] of known.zones) {
      if (zones.has(zone) && !isTaken(zone)) continue;
      known.zones.delete(zone);
      body.emit('zone-leave', { zone: toldAs, x, y });
    }
    const entered = [...zones].filter((zone) => !known.zones.has(zone) && !isTaken(zone));
    // Their order must not depend on the index's layout.
    if (entered.length > 1) entered.sort((a, b) => (nameOf(a) < nameOf(b) ? -1 : 1));
    for (const zone of entered) {
      known.zones.set(zone, zone.shape);
      body.emit('zone-enter', { zone: zone.shape, x, y });
    }
  }

  /** Returns false if the craft was destroyed. `share` is the elapsed part of the last step. */
  #visit(body: CraftBody, known: Whereabouts, stage: Stage, share: number): boolean {
    const model = this.#model;
    const game = model.systems.activity as Referee | undefined;
    this.#tell(body, known, stage);
    const inside = [...known.zones.keys()];
    const isHarmed = inside.some(({ group }) => group.options.harmful);
    // A harmful craft collects nothing and cannot finish, and nor does any outside play.
    const used = body.options.harmful || game?.running === false ? [] : inside;
    for (const zone of used) {
      const { once, finish, opens, score = Number(once) } = zone.group.options;
      if (finish) game?.crossFinish(body, (model.steps - 1 + share) / STEPS_PER_SECOND);
      if (zone.visited) continue;
      zone.visited = true;
      if (once) this.#views = undefined;
      if (score) game?.addPoints(score);
      if (opens) this.#open();
    }
    if (used.some(isTaken)) this.#tell(body, known, stage);
    if (!isHarmed || !model.canBeDestroyed(body)) return true;
    body.moveTo(stage);
    model.destroy(body);
    return false;
  }

  #openedIds(): Set<string> {
    const used = [...this.#keys].filter(({ zones }) => zones.some(({ visited }) => visited));
    return new Set(used.flatMap(({ options }) => options.opens ?? []));
  }

  #open(): void {
    followOpening(this.#model, this.#model.obstacles.open(this.#openedIds()));
  }
}

/** @internal */
export const doorsIn = ({ model }: { model: Model }) =>
  model.systems.find<ZoneRules>('zones')?.doors ?? [];
