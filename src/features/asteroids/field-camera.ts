import type { CraftFrame } from '../../draw/frame.js';
import { fitScale, viewportAt, worldCentre } from '../../draw/viewport.js';
import type { Viewport } from '../../draw/viewport.js';
import { DEFAULTS } from '../../sim/settings.js';

/** A wrapped world that covers less of the canvas would repeat too often to paint, so it is shown once. */
const LEAST_COVERAGE = 0.25;

/** The zoom at which the ship is as large as in the default world, or at which all of a smaller one fits. */
function flyingZoom(frame: CraftFrame): number {
  const usual = Math.min(frame.width / DEFAULTS.width, frame.height / DEFAULTS.height);
  const scale = (usual * DEFAULTS.radius) / frame.sim.settings.radius;
  return Math.max(1, scale / fitScale(frame));
}

export function aimCamera(frame: CraftFrame, follows: boolean, zoom: number | undefined): Viewport {
  if (!follows) return viewportAt(frame, worldCentre(frame), fitScale(frame) * (zoom ?? 1));
  const { width, height, edges } = frame.sim.view.space;
  const scale = fitScale(frame) * (zoom ?? flyingZoom(frame));
  const coverage = Math.min((width * scale) / frame.width, (height * scale) / frame.height);
  const endless = edges === 'wrap' && coverage >= LEAST_COVERAGE;
  return { ...viewportAt(frame, frame.pose, scale), endless };
}
