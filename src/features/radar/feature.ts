// The compass's `outlines` and `sweep`.

import type { Viewpoint } from '../../api/viewpoint.js';
import type { CompassAddOn } from '../../elements/radar-compass/paint/compass.js';
import type { CompassSocket, RadarCompass } from '../../elements/radar-compass/radar-compass.js';
import { addOn } from '../../runtime/element/add-ons.js';
import { scanEchoes } from './echoes.js';
import type { Echo } from './echoes.js';
import { paintBeam, paintEchoes, paintRingLabels, paintShadows, rangeRings } from './paint.js';

/** Degrees a second: a turn in three seconds, much as on a ship. */
const SWEEP_RATE = 120;

function radar(compass: RadarCompass): CompassAddOn {
  let bearing = 0;
  /** What the radar saw at a revision of a world, so that a beam over a still one casts no rays. */
  let scan: { sim: Viewpoint; revision: number; echoes: Echo[][] } | undefined;
  const echoesIn = (sim: Viewpoint) => {
    const { revision } = sim.view;
    if (scan?.sim !== sim || scan.revision !== revision)
      scan = { sim, revision, echoes: scanEchoes(sim) };
    return scan.echoes;
  };
  return {
    picture(frame, seconds) {
      const { theme, without, calm } = frame;
      if (compass.sweep && !calm) bearing = (bearing + seconds * SWEEP_RATE) % 360;
      const beam = compass.sweep && !theme.reducedMotion ? bearing : undefined;
      const echoes = compass.outlines ? echoesIn(frame.sim) : undefined;
      const isToScale = echoes || compass.addOns.list.some((each) => each.needsScale?.(frame));
      const rings = isToScale ? rangeRings(frame) : undefined;
      return {
        rings,
        moves: beam !== undefined && !calm,
        paintUnder: (dial) => echoes && paintShadows(frame, dial, echoes),
        paintOver(dial) {
          if (beam !== undefined) paintBeam(frame, dial, beam);
          if (echoes) paintEchoes(frame, dial, echoes, beam);
          if (rings && !without.has('scale') && !without.has('labels'))
            paintRingLabels(frame, dial, rings, !!compass.world?.isInMetres);
        },
      };
    },
  };
}

addOn<CompassSocket>('radar-compass', radar);
