// A scan's echoes, on the compass and on the map.

import type { CraftFrame } from '../../draw/frame.js';
import { Labels } from '../../draw/labels.js';
import { ink } from '../../draw/pen.js';
import { clipped } from '../../draw/scene.js';
import { foldsOf, toScreen } from '../../draw/viewport.js';
import { shareOf } from '../../elements/radar-compass/paint/scope.js';
import type { CompassSocket } from '../../elements/radar-compass/radar-compass.js';
import { bearingOf, shortest } from '../../geometry/angles.js';
import { stretchIn } from '../../geometry/points.js';
import type { Point } from '../../geometry/space.js';
import { addOn } from '../../runtime/element/add-ons.js';
import type { SceneSocket } from '../../runtime/element/scene-instrument.js';
import { addWords } from '../../runtime/speech/language.js';
import { echoesOf, setScan } from './rules/set-scan.js';

import '../radar/feature.js';

/** In pixels. */
const ECHO_SIZE = 2.25;

addWords({ staleScan: 'No recent scan' });

/** `placeOf` gives an echo's place on the canvas, if it has one. */
function paintEchoes(frame: CraftFrame, placeOf: (echo: Point) => Point | undefined): void {
  const { context, theme, sim } = frame;
  const echoes = echoesOf(sim);
  if (!echoes || !sim.view.craft.located) return;
  const size = ECHO_SIZE * theme.unit;
  for (const echo of echoes.points) {
    const at = placeOf(echo);
    if (at) context.rect(at.x - size / 2, at.y - size / 2, size, size);
  }
  ink(frame, echoes.isStale ? { fill: theme.muted, alpha: 0.4 } : { fill: theme.contact });
}

/** A dead lidar must not look like open space. A stale position has a notice of its own. */
function labelIfStale({ sim, theme, word }: CraftFrame, labels: Labels, at: Point): void {
  if (echoesOf(sim)?.isStale && !sim.stale) labels.place(word('staleScan'), at, theme.alert, 180);
}

addOn<SceneSocket>('scene', () => ({
  layers: {
    beams: clipped(({ frame, viewport }) => {
      for (const copy of foldsOf(frame, viewport))
        paintEchoes(frame, (echo) => toScreen(copy, echo));
    }),
    annotations: ({ frame, viewport, labels }) =>
      labelIfStale(frame, labels, toScreen(viewport, frame.pose)),
  },
}));

addOn<CompassSocket>('radar-compass', () => ({
  needsScale: ({ sim }) => !!echoesOf(sim),
  paintMarkers(frame, dial) {
    const { craft, view, settings } = frame.sim;
    const { loopX, loopY, yAxis } = view.space;
    const stretch = stretchIn(view.space, craft);
    paintEchoes(frame, ({ x, y }) => {
      const dx = shortest(x - craft.x, loopX) / stretch.x;
      const dy = shortest(y - craft.y, loopY) / stretch.y;
      const distance = Math.hypot(dx, dy);
      if (distance > settings.radarRange) return undefined;
      return dial.at(bearingOf(dx, dy, yAxis), shareOf(frame, distance));
    });
  },
  paintTargets: (frame, dial) =>
    labelIfStale(frame, new Labels(frame), dial.at(dial.up + 180, 0.2)),
}));

export const forScripts = { setScan };
