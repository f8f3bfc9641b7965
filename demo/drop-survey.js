// Judges an unknown map: what craft suits it, where to start, and what to offer the visitor.

/** A map is sampled at this many places a side. */
const SAMPLES = 32;
const BEARINGS = [0, 45, 90, 135, 180, 225, 270, 315];
/** The craft's widths that fit across a map: by default, and at most without following it. */
const [WIDTHS_ACROSS, MOST_WIDTHS_ACROSS] = [100, 300];
const WIDTHS_A_SECOND = 15;
/** A start needs no more clearance than this many radii. At that, a wall is still on the radar. */
const AMPLE_RADII = 10;
/** Solids that cover more of a drawing than this may well be its rooms or its water. */
const MOSTLY_FILLED = 0.25;
const SCENERY = /grid|guide|background|parallax|cloud|deco|shading|shadow|dimension|annotation/i;

const rounded = (value) => Number(value.toPrecision(1));

/** The middle length among a chart's edges, which tells how fine its detail is. */
function usualEdgeOf(shapes) {
  const lengths = [];
  for (const { rings, points = [] } of shapes.flatMap((shape) => shape.parts ?? shape)) {
    for (const line of rings ?? [points]) {
      for (let i = 2; i < line.length; i += 2)
        lengths.push(Math.hypot(line[i] - line[i - 2], line[i + 1] - line[i - 1]));
    }
  }
  return Float64Array.from(lengths).sort()[lengths.length >> 1] || Infinity;
}

/** Gives the craft's `width` and `speed`, and whether to `follow` it. A file may be in any unit. */
window.suitCraft = ({ format, shapes, bounds }) => {
  const size = Math.max(bounds.width, bounds.height);
  const finest = format === 'geojson' ? usualEdgeOf(shapes) / 2 : Infinity;
  const width = rounded(Math.max(0.002, Math.min(size / WIDTHS_ACROSS, finest)));
  return {
    width,
    speed: rounded(width * WIDTHS_A_SECOND),
    follow: size / width > MOST_WIDTHS_ACROSS,
  };
};

/** The part of the world that has walls in it, widened by a `margin`. */
function drawnPartOf({ view, settings }, margin) {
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
  const within = (start, length) => (value) => Math.min(Math.max(value, start), start + length);
  const [left, right] = [least[0], most[0]].map(within(settings.left, settings.width));
  const [top, bottom] = [least[1], most[1]].map(within(settings.top, settings.height));
  return { left, top, width: right - left, height: bottom - top };
}

function samplePlaces(sim, { left, top, width, height }) {
  return Array.from({ length: SAMPLES * SAMPLES }, (_, i) => {
    const across = ((i % SAMPLES) + 0.5) / SAMPLES;
    const down = (Math.floor(i / SAMPLES) + 0.5) / SAMPLES;
    const [x, y] = [left + across * width, top + down * height];
    const offCentre = Math.hypot(across - 0.5, down - 0.5);
    return { x, y, offCentre, clearance: sim.view.clearanceAt(x, y) };
  });
}

/** How far each bearing is clear. */
const runsFrom = (sim, { x, y }) =>
  BEARINGS.map((bearing) => sim.cast(x, y, bearing)?.distance ?? Infinity);

function runToEdge({ left, top, width, height }, { x, y }, bearing) {
  const angle = (bearing * Math.PI) / 180;
  const along = (rate, offset, length) => (rate < 0 ? -offset : length - offset) / rate;
  return Math.min(
    along(Math.sin(angle), x - left, width),
    along(-Math.cos(angle), y - top, height),
  );
}

/** A place that has room, has walls round it as a room or a bay does, and is near the middle. */
function findBestPlace(sim, box) {
  const { radius } = sim.settings;
  let best;
  for (const place of samplePlaces(sim, box).filter(({ clearance }) => clearance > 1.5 * radius)) {
    const room = Math.min(1, place.clearance / (AMPLE_RADII * radius));
    const shelter = runsFrom(sim, place).filter(Number.isFinite).length / BEARINGS.length;
    const score = room + 2 * shelter - place.offCentre;
    if (!best || score > best.score) best = { ...place, score };
  }
  return best;
}

/** Gives a pose in sight of a wall that faces the longest run, or nothing if there is no room. */
window.findStart = (sim) => {
  const ample = AMPLE_RADII * sim.settings.radius;
  const place = findBestPlace(sim, drawnPartOf(sim, ample)) ?? findBestPlace(sim, sim.settings);
  if (!place) return undefined;
  const wall = sim.nearest(place.x, place.y);
  const share = Math.min(1, ample / wall.distance);
  const start = { x: wall.x + (place.x - wall.x) * share, y: wall.y + (place.y - wall.y) * share };
  const runs = runsFrom(sim, start).map((run, i) =>
    Math.min(run, runToEdge(sim.settings, start, BEARINGS[i])),
  );
  return { ...start, heading: BEARINGS[runs.indexOf(Math.max(...runs))] };
};

/** Gives the one `choice` that is likeliest to make a loaded map better to drive in, with its `label`. */
window.findOffer = ({ as, layers, level }, sim) => {
  const ticked = layers.filter(({ isTicked }) => isTicked).map(({ name }) => name);
  const untick = ticked.filter((name) => SCENERY.test(name));
  if (untick.length && untick.length < ticked.length) {
    const what = untick.length > 1 ? `${untick.length} layers of scenery` : `“${untick[0]}”`;
    return { label: `Leave out ${what}`, choice: { untick } };
  }
  // A game's objects are solid by design.
  if (as !== 'auto' || level.format === 'tiled') return undefined;
  const places = samplePlaces(sim, drawnPartOf(sim, 0));
  const filled = places.filter(({ clearance }) => clearance < 0).length / places.length;
  if (filled <= MOSTLY_FILLED) return undefined;
  return { label: 'Drive inside the filled shapes', choice: { as: 'free' } };
};
