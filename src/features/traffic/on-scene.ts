import { clipped } from '../../draw/scene.js';
import { addOn } from '../../runtime/element/add-ons.js';
import type { SceneSocket } from '../../runtime/element/scene-instrument.js';
import { paintBeams, paintTraffic } from './paint.js';

import './news.js';

addOn<SceneSocket>('scene', () => ({
  layers: {
    beams: clipped(({ frame, viewport }) => paintBeams(frame, viewport)),
    others: clipped(paintTraffic),
  },
}));
