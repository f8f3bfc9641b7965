import { clipped } from '../../draw/scene.js';
import { addOn } from '../../runtime/element/add-ons.js';
import type { SceneSocket } from '../../runtime/element/scene-instrument.js';
import { labelSetback, paintRoute } from './paint-route.js';
import { paintWaypoints } from './paint-waypoints.js';

import './news.js';

addOn<SceneSocket>('scene', () => ({
  layers: {
    route: clipped(({ frame, viewport }) => paintRoute(frame, viewport)),
    goals: ({ frame, viewport, labels }) => {
      labelSetback(frame, viewport, labels);
      paintWaypoints(frame, viewport, labels);
    },
  },
}));
