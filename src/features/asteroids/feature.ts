import { clipped } from '../../draw/scene.js';
import { shadingOf } from '../../draw/shading.js';
import type { MapSocket } from '../../elements/nav-map/nav-map.js';
import { addOn } from '../../runtime/element/add-ons.js';
import { paintAsteroids } from './paint.js';
import { heldAsteroids } from './shown.js';

addOn<MapSocket>('nav-map', (map) => ({
  layers: {
    bodies: clipped(({ frame, viewport }) => {
      const style = { fill: shadingOf(frame, viewport), stroke: frame.theme.wall, glows: true };
      paintAsteroids(frame, viewport, style, heldAsteroids(map.world));
    }),
  },
}));
