// Judges an unknown map: what craft suits it, where to start, and what to offer the visitor.
import { Simulation } from 'navdeck/core';
import type { Compound, Shape } from 'navdeck/core';
import type { Level } from 'navdeck/levels';
import type { Choice, OpenMap } from './files.js';

export interface CraftChoices {
  width: number;
  speed: number;
  /** Whether the map's camera follows the craft. */
  follow: boolean;
}

export interface Offer {
  label: string;
  choice: Choice;
}

type Part = Exclude<Shape, Compound>;
type Place = Record<'x' | 'y', number>;
type Box = Record<'left' | 'top' | 'width' | 'height', number>;

/** A map is sampled at this many places a side. */
const SAMPLES = 32;
const BEARINGS = [0, 45, 90, 135, 180, 225, 270, 315];
/** The craft's widths that fit across a map: by default, and at most without following it. */
const WIDTHS_ACROSS = 100;
const MOST_WIDTHS_ACROSS = 300;
/** A gap of which more than this many fit across a map is a crack, and no door. */
const FINEST_DOOR = 250;
/** This share of a map's gaps may be too narrow for the craft, as those between furniture are. */
const NARROW_SHARE = 0.1;
const MOST_CORNERS_TRIED = 2000;
/** The least side and radius that a world takes. */
const LEAST_SIZE = 0.001;
const WIDTHS_A_SECOND = 15;
/** A start needs no more clearance than this many radii. At that, a wall is still on the radar. */
const AMPLE_RADII = 10;
/** Solids that cover more of a drawing than this may well be its rooms or its water. */
const MOSTLY_FILLED = 0.25;
const SCENERY = /grid|guide|background|parallax|cloud|deco|shading|shadow|dimension|annotation/i;

const rounded = (value: number) => Number(value.toPrecision(1));

/** A world of its own, in which a level can be judged before it is shown. */
export function trialWorld({ shapes, bounds }: Level, radius: number) {
  const sim = new Simulation({
    left: bounds.x,
    top: bounds.y,
    width: Math.max(bounds.width, LEAST_SIZE),
    height: Math.max(bounds.height, LEAST_SIZE),
    radius: Math.max(radius, LEAST_SIZE),
  });
  sim.addObstacles(shapes);
  return sim;
}

export const partsOf = (shape: Shape): readonly Part[] =>
  shape.kind === 'compound' ? shape.parts : [shape];

function linesOf(part: Part): readonly ArrayLike<number>[] {
  if (part.kind === 'circle') return [];
  return part.kind === 'polygon' ? part.rings : [part.points];
}

/** The middle length among a chart's edges, which tells how fine its detail is. */
function usualEdgeOf(shapes: Shape[]) {
  const lengths = [];
  for (const line of shapes.flatMap(partsOf).flatMap(linesOf)) {
    for (let i = 2; i < line.length; i += 2)
      lengths.push(Math.hypot(line[i] - line[i - 2], line[i + 1] - line[i - 1]));
  }
  return Float64Array.from(lengths).sort()[lengths.length >> 1] || Infinity;
}

/** A door is the gap straight ahead of the end of a wall. This gives the width of the narrower ones. */
function narrowDoorOf(level: Level, size: number) {
  const least = size / FINEST_DOOR;
  const sim = trialWorld(level, size / WIDTHS_ACROSS);
  const parts = level.shapes.flatMap(partsOf);
  const corners = parts.flatMap(linesOf).reduce((sum, { length }) => sum + length / 2, 0);
  const stride = Math.ceil(corners / MOST_CORNERS_TRIED);
  const gaps: number[] = [];
  const lookPast = (line: ArrayLike<number>, from: number, to: number, reach: number) => {
    const [dx, dy] = [line[to] - line[from], line[to + 1] - line[from + 1]];
    const length = Math.hypot(dx, dy);
    const [x, y] = [line[to] + (dx * reach) / length, line[to + 1] + (dy * reach) / length];
    // A short edge is a piece of a curve, or the end of a wall itself.
    if (length < 2 * least || !(sim.view.clearanceAt(x, y) > 0)) return;
    const gap = sim.cast(x, y, (Math.atan2(dx, -dy) * 180) / Math.PI)?.distance ?? 0;
    if (gap > least) gaps.push(gap);
  };
  let count = 0;
  for (const part of parts) {
    const reach = (part.thickness ?? 0) / 2 + least / 100;
    for (const line of linesOf(part)) {
      for (let i = 2; i < line.length; i += 2) {
        if (count++ % stride) continue;
        lookPast(line, i - 2, i, reach);
        lookPast(line, i, i - 2, reach);
      }
    }
  }
  return Float64Array.from(gaps).sort()[Math.floor(gaps.length * NARROW_SHARE)] ?? Infinity;
}

/** The narrowest way that a craft should pass. */
function finestOf(level: Level, size: number) {
  const { projection, tileSize, shapes } = level;
  if (projection) return usualEdgeOf(shapes);
  const tile = tileSize ? Math.min(tileSize.width, tileSize.height) : Infinity;
  return Math.min(tile, narrowDoorOf(level, size));
}

/** A file may be in any unit, so the craft is sized by what is in it. */
export function suitCraft(level: Level): CraftChoices {
  const size = Math.max(level.bounds.width, level.bounds.height);
  // Rounding adds a third at most, so the craft still fits.
  const width = rounded(
    Math.max(2 * LEAST_SIZE, Math.min(size / WIDTHS_ACROSS, finestOf(level, size) / 2)),
  );
  return {
    width,
    speed: rounded(width * WIDTHS_A_SECOND),
    follow: size / width > MOST_WIDTHS_ACROSS,
  };
}

/** The part of the world that has walls in it, widened by a `margin`. */
function drawnPartOf({ view, settings }: Simulation, margin: number): Box {
  const least = [Infinity, Infinity];
  const most = [-Infinity, -Infinity];
  for (const { lines, radius } of view.walls) {
    for (const line of lines) {
      for (let i = 0; i < line.length; i++) {
        least[i % 2] = Math.min(least[i % 2], line[i] - radius - margin);
        most[i % 2] = Math.max(most[i % 2], line[i] + radius + margin);
      }
    }
  }
  const within = (start: number, length: number) => (value: number) =>
    Math.min(Math.max(value, start), start + length);
  const [left, right] = [least[0], most[0]].map(within(settings.left, settings.width));
  const [top, bottom] = [least[1], most[1]].map(within(settings.top, settings.height));
  return { left, top, width: right - left, height: bottom - top };
}

function samplePlaces(sim: Simulation, { left, top, width, height }: Box) {
  return Array.from({ length: SAMPLES * SAMPLES }, (_, i) => {
    const across = ((i % SAMPLES) + 0.5) / SAMPLES;
    const down = (Math.floor(i / SAMPLES) + 0.5) / SAMPLES;
    const [x, y] = [left + across * width, top + down * height];
    const offCentre = Math.hypot(across - 0.5, down - 0.5);
    return { x, y, offCentre, clearance: sim.view.clearanceAt(x, y) };
  });
}

/** How far each bearing is clear. */
const runsFrom = (sim: Simulation, { x, y }: Place) =>
  BEARINGS.map((bearing) => sim.cast(x, y, bearing)?.distance ?? Infinity);

function runToEdge({ left, top, width, height }: Box, { x, y }: Place, bearing: number) {
  const angle = (bearing * Math.PI) / 180;
  const along = (rate: number, offset: number, length: number) =>
    (rate < 0 ? -offset : length - offset) / rate;
  return Math.min(
    along(Math.sin(angle), x - left, width),
    along(-Math.cos(angle), y - top, height),
  );
}

/** The share of the bearings from a place in which there is a wall. */
export const shelterOf = (sim: Simulation, place: Place) =>
  runsFrom(sim, place).filter(Number.isFinite).length / BEARINGS.length;

/** The share of a level's drawn part that is solid in a world, to at least a `depth`. */
export function solidShareOf(sim: Simulation, level: Level, depth = 0) {
  // A background gives an outline round the page, which is no part of the plan.
  const isBare = (shape: Shape) => 'as' in shape && shape.as === 'outline' && !shape.thickness;
  const shapes = level.shapes.filter((shape) => !isBare(shape));
  if (!shapes.length) return 0;
  const box = drawnPartOf(trialWorld({ ...level, shapes }, sim.settings.radius), 0);
  const places = samplePlaces(sim, box);
  return places.filter(({ clearance }) => clearance < -depth).length / places.length;
}

/** A place that has room, has walls round it as a room or a bay does, and is near the middle. */
function findBestPlace(sim: Simulation, box: Box) {
  const { radius } = sim.settings;
  let best;
  for (const place of samplePlaces(sim, box).filter(({ clearance }) => clearance > 1.5 * radius)) {
    const room = Math.min(1, place.clearance / (AMPLE_RADII * radius));
    const score = room + 2 * shelterOf(sim, place) - place.offCentre;
    if (!best || score > best.score) best = { ...place, score };
  }
  return best;
}

/** Gives a pose in sight of a wall that faces the longest run, or nothing if there is no room. */
export function findStart(sim: Simulation) {
  const ample = AMPLE_RADII * sim.settings.radius;
  const place = findBestPlace(sim, drawnPartOf(sim, ample)) ?? findBestPlace(sim, sim.settings);
  if (!place) return undefined;
  const wall = sim.nearest(place.x, place.y) ?? { ...place, distance: 0 };
  const share = Math.min(1, ample / wall.distance);
  const start = { x: wall.x + (place.x - wall.x) * share, y: wall.y + (place.y - wall.y) * share };
  const runs = runsFrom(sim, start).map((run, i) =>
    Math.min(run, runToEdge(sim.settings, start, BEARINGS[i])),
  );
  return { ...start, heading: BEARINGS[runs.indexOf(Math.max(...runs))] };
}

/** Gives the one choice that is likeliest to make a loaded map better to drive in. */
export function findOffer(
  { as, without, layers, level, wasSolid }: OpenMap,
  sim: Simulation,
): Offer | undefined {
  const ticked = layers.filter(({ isTicked }) => isTicked).map(({ name }) => name);
  const untick = ticked.filter((name) => SCENERY.test(name));
  if (untick.length && untick.length < ticked.length) {
    const what = untick.length > 1 ? `${untick.length} layers of scenery` : `“${untick[0]}”`;
    return { label: `Leave out ${what}`, choice: { untick } };
  }
  if (wasSolid && (as !== 'auto' || without))
    return { label: 'Make the filled shapes solid', choice: { as: 'auto', without: '' } };
  // A game's objects are solid by design.
  if (as !== 'auto' || level.format === 'tiled') return undefined;
  const places = samplePlaces(sim, drawnPartOf(sim, 0));
  const filled = places.filter(({ clearance }) => clearance < 0).length / places.length;
  if (filled <= MOSTLY_FILLED) return undefined;
  return { label: 'Drive inside the filled shapes', choice: { as: 'free' } };
}
