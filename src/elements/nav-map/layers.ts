import type { Viewpoint } from '../../api/viewpoint.js';
import { Backdrop } from '../../draw/backdrop.js';
import { paintContacts, paintImpact } from '../../draw/contacts.js';
import { paintCoordinates } from '../../draw/coordinates.js';
import { craftPixels, paintCraft, paintCraftPointer } from '../../draw/craft.js';
import { Names } from '../../draw/names.js';
import type { Layer } from '../../draw/scene.js';
import { isShown, nearestShown } from '../../draw/secrets.js';
import { shadingOf } from '../../draw/shading.js';
import { insideWorld, toScreen } from '../../draw/viewport.js';
import { paintAsteroids } from '../../features/asteroids/paint.js';
import { paintShots } from '../../features/asteroids/ship.js';
import { shotsIn } from '../../features/games/rules/game.js';
import { paintBeams, paintTraffic } from '../../features/traffic/paint.js';
import { paintRoute } from '../../features/waypoints/paint-route.js';
import { paintWaypoints } from '../../features/waypoints/paint-waypoints.js';
import { paintPictures } from '../../features/zones/paint.js';
import type { Contact } from '../../sim/types.js';

const MOST_CONTACT_LINES = 200;

/** Keeps a layer from spilling past the edges of a wrapped world. */
export const clipped =
  (layer: Layer): Layer =>
  (sheet) =>
    insideWorld(sheet.frame, sheet.viewport, () => layer(sheet));

export function backdropLayer(): Layer {
  const backdrop = new Backdrop();
  return ({ frame, viewport }) => {
    paintPictures(frame, viewport);
    backdrop.paint(frame, viewport, { grid: true });
  };
}

export function namesLayer(): Layer {
  const names = new Names();
  return ({ frame, viewport, labels }) =>
    names.paint(frame, viewport, labels, frame.sim.view.walls);
}

export const coordinatesLayer: Layer = ({ frame, viewport, labels }) =>
  paintCoordinates(frame, viewport, labels);

export const asteroidsLayer = clipped(({ frame, viewport }) => {
  const style = { fill: shadingOf(frame, viewport), stroke: frame.theme.wall, glows: true };
  paintAsteroids(frame, viewport, style);
  paintShots(frame, viewport, shotsIn(frame.sim));
});

/** Those in range if `all` are wanted, and in any case the nearest, however far. */
function contactsOf(sim: Viewpoint, all: boolean, range: number): Contact[] {
  const { craft, view } = sim;
  if (!view.craft.located) return [];
  const inRange = all ? sim.within(craft.x, craft.y, range).filter(isShown) : [];
  if (inRange.length) return inRange.slice(0, MOST_CONTACT_LINES);
  const nearest = nearestShown(sim, craft);
  return nearest ? [nearest] : [];
}

export const contactsLayer = (all: boolean, range: number) =>
  clipped(({ frame, viewport }) =>
    paintContacts(frame, viewport, contactsOf(frame.sim, all, range), range),
  );

export const routeLayer = clipped(({ frame, viewport }) => paintRoute(frame, viewport));

export const beamsLayer = clipped(({ frame, viewport }) => paintBeams(frame, viewport));

export const trafficLayer = clipped(({ frame, viewport, labels }) =>
  paintTraffic(frame, viewport, labels),
);

/** Keeps labels off the craft, which is painted after them. */
export const berthLayer: Layer = ({ frame, viewport, labels }) =>
  labels.reserve(
    toScreen(viewport, frame.pose),
    2 * craftPixels(frame, viewport) + 12 * frame.theme.unit,
  );

export const craftLayer =
  (options: { halo: boolean }): Layer =>
  ({ frame, viewport }) => {
    insideWorld(frame, viewport, () => paintCraft(frame, viewport, options));
    paintCraftPointer(frame, viewport);
  };

export const impactLayer: Layer = ({ frame, viewport, labels }) =>
  paintImpact(frame, viewport, labels);

export const waypointsLayer: Layer = ({ frame, viewport, labels }) =>
  paintWaypoints(frame, viewport, labels);
