import { Names } from '../../draw/names.js';
import { clipped } from '../../draw/scene.js';
import { addOn } from '../../runtime/element/add-ons.js';
import type { SceneSocket } from '../../runtime/element/scene-instrument.js';
import type { Wall } from '../../sim/obstacles/body.js';
import { paintZones } from './paint.js';
import { doorsIn } from './rules/zone-rules.js';
import type { ZoneView } from './rules/zone.js';
import { paintSigns } from './signs.js';

import './news.js';

addOn<SceneSocket>('scene', () => {
  const names = new Names();
  const wallsOf = new WeakMap<readonly ZoneView[], Wall[]>();
  const paint = clipped((sheet) => {
    paintZones(sheet.frame, sheet.viewport);
    paintSigns(sheet, doorsIn(sheet.frame.sim));
  });
  return {
    layers: {
      areas: (sheet) => sheet.frame.sim.view.zones.length && paint(sheet),
      areaNames({ frame, viewport, labels }) {
        const { zones } = frame.sim.view;
        const walls = wallsOf.get(zones) ?? zones.flatMap((zone) => zone.walls);
        wallsOf.set(zones, walls);
        names.paint(frame, viewport, labels, walls);
      },
    },
  };
});
