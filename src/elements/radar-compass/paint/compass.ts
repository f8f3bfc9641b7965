import type { CraftFrame } from '../../../draw/frame.js';
import { MANNERS } from '../../../draw/look.js';
import type { StillLayer } from '../../../draw/still-layer.js';
import { paintTargets } from '../../../features/traffic/targets.js';
import type { Contact } from '../../../sim/types.js';
import { dialOf, paintCard, paintHeading, paintRose } from './dial.js';
import type { Echo } from './echoes.js';
import { paintCourseMarker, paintNeedle, paintWaypointMarker } from './pointers.js';
import * as scope from './scope.js';

export interface CompassState {
  /** The bearing at the top of the dial. */
  up: number;
  contacts: Contact[];
  dot: 'range' | 'rim';
  /** Whether blinking contacts are in the lit half of their beat. */
  lit: boolean;
  /** What the radar sees, if it is to be painted. */
  echoes: Echo[][] | undefined;
  /** The bearing of the turning beam, if there is one. */
  beam: number | undefined;
  inMetres: boolean;
}

/** `card` keeps the ticks and the lettering, which are most of the work. */
export function paintCompass(frame: CraftFrame, state: CompassState, card: StillLayer): void {
  const { theme, without, sim } = frame;
  const { echoes, beam } = state;
  const dial = dialOf(frame, state.up);
  const rings = echoes && scope.rangeRings(frame);
  const paintOrnament = MANNERS[theme.name].rose ? paintRose : scope.paintFace;
  const paintStillParts = (on: CraftFrame) => {
    if (!without.has('grid')) {
      scope.paintRings(on, dial, rings);
      if (!echoes) paintOrnament(on, dial);
    }
    paintCard(on, dial);
  };

  if (echoes) scope.paintShadows(frame, dial, echoes);
  // A compass that is painted only now and then needs no second canvas.
  if (frame.calm || (sim.view.still && beam === undefined)) paintStillParts(frame);
  else {
    const lettering = [frame.word('points'), frame.number(30)];
    card.paint(
      frame,
      [state.up, sim.craft.colliding, String(rings), ...lettering],
      paintStillParts,
    );
  }
  if (beam !== undefined) scope.paintBeam(frame, dial, beam);
  if (echoes) scope.paintEchoes(frame, dial, echoes, beam);
  if (rings && !without.has('scale') && !without.has('labels'))
    scope.paintRingLabels(frame, dial, rings, state.inMetres);

  paintHeading(frame, dial);
  if (!without.has('waypoints')) paintWaypointMarker(frame, dial);
  if (!without.has('craft')) {
    paintCourseMarker(frame, dial);
    if (!sim.view.craft.unknown.heading) paintNeedle(frame, dial, !!echoes);
  }

  paintTargets(frame, dial);

  const inScope = echoes ? 'scale' : 'nearness';
  const place = state.dot === 'rim' ? 'rim' : inScope;
  // Another craft has a mark of its own in the scope.
  const dotted = state.contacts.filter(
    ({ obstacle }) => place === 'rim' || obstacle.kind !== 'craft',
  );
  // The nearest comes last, so that it lies on top.
  for (const contact of dotted.toReversed()) scope.paintDot(frame, dial, contact, place, state.lit);
}
