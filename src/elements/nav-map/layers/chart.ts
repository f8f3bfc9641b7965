import { paintAsteroids } from '../../../draw/asteroids.js';
import { Backdrop } from '../../../draw/backdrop.js';
import * as chart from '../../../draw/chart.js';
import { Names } from '../../../draw/names.js';
import { paintCoordinates, paintScaleBar } from '../../../draw/scales.js';
import { insideWorld, toScreen } from '../../../draw/viewport.js';
import type { Layer } from './layer.js';

const MOST_CONTACT_LINES = 200;

/** Keeps a layer from spilling past the edges of a wrapped world. */
export const clipped =
  (layer: Layer): Layer =>
  (sheet) =>
    insideWorld(sheet.frame, sheet.viewport, () => layer(sheet));

export function backdropLayer(): Layer {
  const backdrop = new Backdrop({ grid: true });
  return ({ frame, viewport }) => backdrop.paint(frame, viewport);
}

export function namesLayer(): Layer {
  const names = new Names();
  return ({ frame, viewport, labels }) => names.paint(frame, viewport, labels);
}

export const scaleBarLayer =
  (inMetres: boolean): Layer =>
  ({ frame, viewport, labels }) =>
    paintScaleBar(frame, viewport, labels, inMetres);

export const coordinatesLayer: Layer = ({ frame, viewport, labels }) =>
  paintCoordinates(frame, viewport, labels);

export const asteroidsLayer = clipped(({ frame, viewport }) =>
  paintAsteroids(frame, viewport, { fill: frame.theme.solid, stroke: frame.theme.wall }),
);

export const allContactsLayer = clipped(({ frame, viewport }) =>
  chart.paintContacts(frame, viewport, frame.sim.contacts.slice(0, MOST_CONTACT_LINES)),
);

export const nearestContactLayer = clipped(({ frame, viewport }) => {
  const { sim } = frame;
  const nearest = sim.view.craft.located ? sim.nearest(sim.craft.x, sim.craft.y) : null;
  chart.paintContacts(frame, viewport, nearest ? [nearest] : []);
});

export const craftLayer = clipped(({ frame, viewport, labels }) => {
  labels.reserve(toScreen(viewport, frame.pose), 2 * chart.craftPixels(frame, viewport) + 12);
  chart.paintCraft(frame, viewport);
});

export const craftPointerLayer: Layer = ({ frame, viewport }) =>
  chart.paintCraftPointer(frame, viewport);

export const impactLayer: Layer = ({ frame, viewport, labels }) =>
  chart.paintImpact(frame, viewport, labels);

export const waypointsLayer: Layer = ({ frame, viewport, labels }) =>
  chart.paintWaypoints(frame, viewport, labels);
