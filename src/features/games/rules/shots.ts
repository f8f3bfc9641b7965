import { bearingOf, directionOf } from '../../../geometry/angles.js';
import { bearingFrom, distanceBetween, nearestCopy } from '../../../geometry/points.js';
import { Encounter } from '../../../geometry/space.js';
import type { Space } from '../../../geometry/space.js';
import type { CraftBody } from '../../../sim/craft/craft-body.js';
import type { Model } from '../../../sim/model.js';
import { move } from '../../../sim/obstacles/mover.js';
import type { Move } from '../../../sim/obstacles/mover.js';
import { straightPath } from '../../../sim/obstacles/path.js';
import type { Path } from '../../../sim/obstacles/path.js';
import { STEP_SECONDS, STEPS_PER_SECOND } from '../../../sim/settings.js';
import type { AsteroidSystem } from '../../asteroids/rules/asteroid-system.js';
import { LONGEST_SHOT_LIFE } from './saved-game.js';
import type { Shot } from './saved-game.js';
import type { Standings } from './standings.js';

const SHOT_SPEED = 480;
const SHOT_RADIUS = 1.5;
/** Under half the default world's width, so that aiming needs flying. */
const SHOT_STEPS = 38;
/** Slow enough that spinning on the spot with the trigger held seldom wins. */
const RELOAD_STEPS = 18;
/** A shot from a craft with `fires` never misses one that stands still, so it is slow enough to dodge. */
const AIMED_SPEED = 240;
const AIMED_RANGE = AIMED_SPEED * (LONGEST_SHOT_LIFE - SHOT_STEPS) * STEP_SECONDS;
const POINTS_BY_SIZE = { 1: 50, 2: 20 };

const encounter = new Encounter();

const reloadOf = ({ options: { fires } }: CraftBody) =>
  fires ? Math.ceil(fires * STEPS_PER_SECOND) : RELOAD_STEPS;

/** The share of the step at which a shot comes within reach of a craft on its path. */
function timeOfHit(space: Space, shot: Shot, { from, path }: Path, reach: number): number {
  const [dx, dy] = [shot.vx * STEP_SECONDS, shot.vy * STEP_SECONDS];
  if (distanceBetween(shot, nearestCopy(space, shot, from)) < reach) return 0;
  for (let i = 1; i < path.length; i++) {
    const [a, b] = [path[i - 1], path[i]];
    const span = b.time - a.time;
    encounter.dx = from.x + a.x - shot.x - dx * a.time;
    encounter.dy = from.y + a.y - shot.y - dy * a.time;
    encounter.vx = b.x - a.x - dx * span;
    encounter.vy = b.y - a.y - dy * span;
    encounter.reach = reach;
    encounter.span = 1;
    if (space.meet(encounter)) return a.time + encounter.time * span;
  }
  return Infinity;
}

/** Fires each craft's shots, and sweeps them against walls, asteroids and craft. */
export class Shots {
  list: Shot[] = [];
  readonly #model: Model;
  readonly #standings: Standings;
  readonly #addPoints: (points: number) => void;

  constructor(model: Model, standings: Standings, addPoints: (points: number) => void) {
    this.#model = model;
    this.#standings = standings;
    this.#addPoints = addPoints;
  }

  /** The press that has started a level fires nothing, and no enemy has the first shot at once. */
  unload(body: CraftBody): void {
    this.#standings.of(body).reload = reloadOf(body);
  }

  fire(): void {
    const { fleet, body: main } = this.#model;
    for (const body of fleet.list) {
      const standing = this.#standings.of(body);
      if (standing.reload && --standing.reload) continue;
      const shot = body.present && !standing.finish && this.#shotOf(body);
      if (!shot) continue;
      this.list.push(body === main ? shot : { ...shot, craftId: body.id });
      this.unload(body);
    }
  }

  /** Takes away the move of each craft that is hit. */
  fly(moves: (Move | undefined)[]): void {
    this.list = this.list.filter((shot) => this.#fliesOn(shot, moves));
  }

  #shotOf(body: CraftBody): Shot | undefined {
    if (!body.controls.current.fire)
      return body.options.fires ? this.#aimedShotOf(body) : undefined;
    const { x, y, heading, vx, vy } = body.craft;
    const [ux, uy] = directionOf(heading, body.spec.yAxis);
    // Only the forward part of the ship's speed is added, so shots go where the nose points.
    const speed = SHOT_SPEED + Math.max(0, vx * ux + vy * uy);
    return { x, y, vx: ux * speed, vy: uy * speed, life: SHOT_STEPS };
  }

  /** At the nearest player that it can see. */
  #aimedShotOf(body: CraftBody): Shot | undefined {
    const { space } = this.#model;
    const { x, y, queries, options } = body;
    const range = Math.min(options.sensorRange ?? Infinity, AIMED_RANGE);
    const [seen] = this.#standings.roles.players
      .filter((player) => player !== body && player.present && !this.#standings.of(player).finish)
      .flatMap((player) => {
        const bearing = bearingFrom(body, nearestCopy(space, body, player), space.yAxis);
        const first = queries.cast(x, y, bearing, range);
        return first?.obstacle === player.obstacle ? { bearing, distance: first.distance } : [];
      })
      .sort((a, b) => a.distance - b.distance);
    if (!seen) return undefined;
    const [ux, uy] = directionOf(seen.bearing, space.yAxis);
    const life = Math.floor(seen.distance / AIMED_SPEED / STEP_SECONDS) + SHOT_STEPS;
    return { x, y, vx: ux * AIMED_SPEED, vy: uy * AIMED_SPEED, life };
  }

  #fliesOn(shot: Shot, moves: (Move | undefined)[]): boolean {
    const model = this.#model;
    const { fleet, walls, space, systems } = model;
    const { players, targets } = this.#standings.roles;
    const owner = shot.craftId === undefined ? model.body : fleet.find(shot.craftId);
    if (!owner) return false;
    const isEnemy = !players.includes(owner) && !!(owner.options.fires || owner.options.harmful);
    const radius = Math.min(SHOT_RADIUS, owner.radius);
    const [dx, dy] = [shot.vx / STEPS_PER_SECOND, shot.vy / STEPS_PER_SECOND];
    const { x, y, from, path, deflected } = move(walls, shot, radius, dx, dy, 'stop');
    const rocks = systems.find<AsteroidSystem>('asteroids');
    const strike = rocks?.firstStrike({ from, path, radius, seconds: STEP_SECONDS });

    let time = Math.min(strike?.time ?? 1, deflected ? path[1].time : 1);
    let victim: CraftBody | undefined;
    for (const body of isEnemy ? players : targets) {
      // Only a player has the grace of its recovery.
      const isOpen = players.includes(body) ? model.canBeDestroyed(body) : body.simulated;
      if (body === owner || !body.present || !isOpen) continue;
      const way = moves[fleet.indexOf(body)] ?? straightPath(body);
      const at = timeOfHit(space, shot, way, radius + body.radius);
      if (at <= time) [time, victim] = [at, body];
    }

    Object.assign(shot, { x, y, life: shot.life - 1 });
    let points = 0;
    if (victim) {
      moves[fleet.indexOf(victim)] = undefined;
      if (!victim.options.lives && !players.includes(victim))
        this.#standings.of(victim).isOut = true;
      model.destroy(victim);
      points = victim.options.score ?? 0;
    } else if (strike) {
      rocks?.fields.break(strike.asteroid, bearingOf(shot.vx, shot.vy));
      points = POINTS_BY_SIZE[strike.asteroid.obstacle.size];
    }
    if (points && !isEnemy) this.#addPoints(points);
    return !victim && !strike && !deflected && shot.life > 0;
  }
}
