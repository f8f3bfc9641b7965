import type { AsteroidSystem } from '../features/asteroids/rules/asteroid-system.js';
import type { MarkSystem } from '../features/marks/rules/mark-system.js';
import type { WaypointSystem } from '../features/waypoints/rules/waypoint-system.js';
import type { ZoneRules } from '../features/zones/rules/zone-rules.js';
import type { ZoneView } from '../features/zones/rules/zone.js';
import type { Metric } from '../geometry/points.js';
import type { Edges, Point, Rectangle } from '../geometry/space.js';
import { ANY_NUMBER, check } from '../sim/check.js';
import type { CraftBody } from '../sim/craft/craft-body.js';
import { copyOf } from '../sim/craft/craft-row.js';
import type { CraftOptions } from '../sim/craft/options.js';
import type { Unknowns } from '../sim/craft/tracked.js';
import type { Model } from '../sim/model.js';
import type { Wall } from '../sim/obstacles/body.js';
import type { Activity } from '../sim/system.js';
import type { AsteroidObstacle, Craft, Guidance, Pose, Scene, Velocity } from '../sim/types.js';

/** The world's rectangle, which way its y grows, and what its edges do. */
export type SpaceView = Readonly<Rectangle & Metric & { edges: Edges }>;

export interface AsteroidView extends Readonly<Point & Velocity> {
  readonly radius: number;
  readonly obstacle: Readonly<AsteroidObstacle>;
  /** Whether it passes through the craft. */
  readonly harmless: boolean;
  /** Whether it hit something in the last step, so that it did not come along its velocity. */
  readonly turned: boolean;
}

/** When an external craft's fixes came, in ms by the world's clock. */
export interface FixesView {
  readonly positionAt: number | undefined;
  readonly headingAt: number | undefined;
  /** When it will be stale if no more come. Undefined if it is already, or never will be. */
  readonly staleAt: number | undefined;
}

/** What `Simulation.craft` does not say of the craft. */
export interface CraftView {
  readonly id: string;
  readonly start: Readonly<Pose>;
  /** The pose before the last step or, after a jump, the present one. */
  readonly previous: Readonly<Pose>;
  /** Counts the times that it has got somewhere without travelling. */
  readonly jumps: number;
  /** Whether controls act on it. They do not on an external craft. */
  readonly steerable: boolean;
  /** Whether a game keeps it from answering its controls for now. */
  readonly grounded: boolean;
  /** Whether walls keep it out. */
  readonly blocked: boolean;
  /** Whether its centre is in a solid. */
  readonly buried: boolean;
  /** Whether its place is known. An external craft's is not, until it is stated or a fix comes. */
  readonly located: boolean;
  /** The seconds that it moves by: simulated ones, or the clock's for an external craft. */
  readonly time: number;
  /** Only an external craft has them. */
  readonly fixes: FixesView | undefined;
  /** Whether a feed drives it. */
  readonly isFed: boolean;
  /** Which of its `heading`, `course` and `speed` a feed does not know. */
  readonly unknown: Unknowns;
  /** Where its pilot or its waypoints take it next. */
  readonly guidance: Guidance | undefined;
}

/** One of a world's craft. Its `colliding` is as of the last step or move. */
export interface FleetView extends Readonly<
  Craft & Pick<CraftOptions, 'label' | 'color' | 'image' | 'harmful' | 'player'>
> {
  readonly id: string;
  readonly radius: number;
  readonly previous: Readonly<Pose>;
  readonly located: boolean;
  readonly stale: boolean;
  /** Whether a feed has it as a distress beacon. */
  readonly distress: boolean;
  readonly unknown: Unknowns;
}

/** What a painter needs of a world, beside the queries. It is for reading only. */
export interface WorldView {
  /** Grows with every change. */
  readonly revision: number;
  /** As on `Simulation`. */
  readonly time: number;
  readonly still: boolean;
  /** False while the world is being built, before its first step or move. */
  readonly started: boolean;
  readonly space: SpaceView;
  /** Every part of every fixed obstacle, in the order of their coming. It is the same list until one changes. */
  readonly walls: readonly Wall[];
  readonly asteroids: readonly AsteroidView[];
  readonly asteroidCount: number;
  readonly hasAsteroidField: boolean;
  /** @internal */
  readonly hasScans: boolean;
  readonly craft: CraftView;
  readonly fleet: readonly FleetView[];
  /** It is the same list until a zone changes or is taken. */
  readonly zones: readonly ZoneView[];
  /** The zones whose wrong side the craft is on. */
  readonly alarms: readonly ZoneView[];
  /** Every part of every mark, in the form of a wall. */
  readonly marks: readonly Wall[];
  /** The share of the next step that `advance` has in hand. */
  readonly due: number;
  /** The game that is played in this world, if there is one. */
  readonly activity:
    Readonly<Pick<Activity, 'running' | 'paused' | 'armed' | 'runsItself'>> | undefined;
  /** That game's scene. */
  readonly scene: Scene | undefined;
  /** The distance from a point to the nearest wall, negative in a solid. Asteroids do not count. */
  clearanceAt(x: number, y: number): number;
}

const NO_ZONES: readonly ZoneView[] = [];
const ALL_KNOWN: Unknowns = Object.freeze({});

/** Keeps a result until the world changes. */
function perRevision<T>(model: Model, make: () => T): () => T {
  let kept: { revision: number; value: T } | undefined;
  return () => {
    if (kept?.revision !== model.revision) kept = { revision: model.revision, value: make() };
    return kept.value;
  };
}

const poseOf = ({ x, y, heading }: Pose): Pose => ({ x, y, heading });

function viewOfCraft(model: Model, body: CraftBody): CraftView {
  const { systems } = model;
  const guidance = perRevision(model, () =>
    systems.find<WaypointSystem>('waypoints')?.guidanceFor(body),
  );
  return {
    get guidance() {
      return guidance();
    },
    get id() {
      return body.id;
    },
    get start() {
      return poseOf(body.start);
    },
    get previous() {
      return model.read(body).craft.previous;
    },
    get jumps() {
      return model.laidOut ? body.jumps : 0;
    },
    get steerable() {
      return body.simulated;
    },
    get grounded() {
      return !!systems.activity?.grounds;
    },
    get blocked() {
      return body.blocked;
    },
    get buried() {
      return model.read(body).senses.buried;
    },
    get located() {
      return body.located;
    },
    get isFed() {
      return !!body.fixSource;
    },
    get unknown() {
      return body.fixSource?.unknown ?? ALL_KNOWN;
    },
    get time() {
      return body.simulated ? model.seconds : model.now / 1000;
    },
    get fixes() {
      const { tracked } = body;
      if (!tracked) return undefined;
      const { position: positionAt, heading: headingAt } = tracked.arrivals;
      return { positionAt, headingAt, staleAt: tracked.stale ? undefined : tracked.staleAt };
    },
  };
}

function viewOfMember({
  id,
  craft,
  radius,
  located,
  tracked,
  fixSource,
  options,
  senses,
}: CraftBody): FleetView {
  const { label, color, image, harmful, player } = options;
  const [colliding, stale] = [!!senses.tracker.touching, !!tracked?.stale];
  return {
    ...copyOf(craft),
    colliding,
    id,
    label,
    color,
    image,
    harmful,
    player,
    radius,
    previous: craft.previous,
    located,
    stale,
    distress: !!fixSource?.isDistress,
    unknown: fixSource?.unknown ?? ALL_KNOWN,
  };
}

export function viewOf(model: Model, body: CraftBody): WorldView {
  const space = perRevision(model, () => {
    const { left, top, width, height, edges, yAxis, loopX, loopY, globe } = model.space;
    return Object.freeze({ left, top, width, height, edges, yAxis, loopX, loopY, globe });
  });
  const asteroidSystem = () => model.systems.find<AsteroidSystem>('asteroids');
  const rocks = () => asteroidSystem()?.asteroids.list ?? [];
  const asteroids = perRevision(model, () => {
    model.layOut();
    return rocks().map(({ x, y, vx, vy, radius, obstacle, until, field }) => ({
      x,
      y,
      vx,
      vy,
      radius,
      obstacle,
      harmless: field.harmless,
      turned: until !== 1,
    }));
  });
  const fleet = perRevision(model, () => {
    model.layOut();
    return model.fleet.list.map(viewOfMember);
  });
  const zoneRules = () => model.systems.find<ZoneRules>('zones');
  const alarms = perRevision(model, () => {
    model.layOut();
    return zoneRules()?.alarmsFor(body) ?? NO_ZONES;
  });
  const marks = perRevision(model, () =>
    [...(model.systems.find<MarkSystem>('marks')?.groups.values() ?? [])].flat(),
  );
  return Object.freeze({
    get fleet() {
      return fleet();
    },
    get zones() {
      return zoneRules()?.views ?? NO_ZONES;
    },
    get alarms() {
      return alarms();
    },
    get marks() {
      return marks();
    },
    craft: Object.freeze(viewOfCraft(model, body)),
    get revision() {
      return model.revision;
    },
    get time() {
      return model.seconds;
    },
    get still() {
      return model.still;
    },
    get started() {
      return model.started;
    },
    get space() {
      return space();
    },
    get walls() {
      return model.obstacles.walls;
    },
    get asteroids() {
      return asteroids();
    },
    get asteroidCount() {
      model.layOut();
      return rocks().length;
    },
    get hasScans() {
      return !!model.systems.find('scan');
    },
    get hasAsteroidField() {
      return !!asteroidSystem()?.fields.list.length;
    },
    get due() {
      return model.due;
    },
    get activity() {
      const { activity } = model.systems;
      if (!activity) return undefined;
      const { running, paused, armed, runsItself } = activity;
      return { running, paused, armed, runsItself };
    },
    get scene() {
      return model.systems.activity?.scene;
    },
    clearanceAt(x: number, y: number) {
      const point = model.space.fold(check('x', x, ANY_NUMBER), check('y', y, ANY_NUMBER));
      const gap = model.walls.nearest(point.x, point.y).best;
      return gap > 0 && model.walls.solidAt(point.x, point.y) ? -gap : gap;
    },
  });
}
