import type { CraftFrame } from '../../../draw/frame.js';
import { MANNERS } from '../../../draw/look.js';
import type { StillLayer } from '../../../draw/still-layer.js';
import type { InstrumentAddOn } from '../../../runtime/element/instrument.js';
import type { Contact } from '../../../sim/types.js';
import { dialOf, paintCard, paintHeading, paintRose } from './dial.js';
import type { Dial } from './dial.js';
import { paintCourseMarker, paintNeedle } from './pointers.js';
import { paintDot, paintFace, paintRings } from './scope.js';

/** What a radar shows in the middle of the dial, in one frame. */
export interface RadarPicture {
  /** The distances of its range rings, if it is to scale. */
  rings: number[] | undefined;
  /** Whether it changes even in a still world. */
  moves: boolean;
  /** Beneath the card, and over it. */
  paintUnder(dial: Dial): void;
  paintOver(dial: Dial): void;
}

export interface CompassAddOn extends InstrumentAddOn {
  /** `seconds` have passed since the last frame. */
  picture?(frame: CraftFrame, seconds: number): RadarPicture;
  /** Whether it paints things at their distance, so that the picture must have a scale. */
  needsScale?(frame: CraftFrame): boolean;
  /** Beneath the needle, and over it. */
  paintMarkers?(frame: CraftFrame, dial: Dial): void;
  paintTargets?(frame: CraftFrame, dial: Dial): void;
  /** Runs in each frame. Tells whether it needs another. */
  follow?(frame: CraftFrame): boolean;
}

export interface CompassState {
  /** The bearing at the top of the dial. */
  up: number;
  contacts: Contact[];
  dot: 'range' | 'rim';
  /** Whether blinking contacts are in the lit half of their beat. */
  lit: boolean;
  picture: RadarPicture | undefined;
  addOns: CompassAddOn[];
}

/** `card` keeps the ticks and the lettering, which are most of the work. */
export function paintCompass(frame: CraftFrame, state: CompassState, card: StillLayer): void {
  const { theme, without, sim } = frame;
  const { picture, addOns } = state;
  const dial = dialOf(frame, state.up);
  const rings = picture?.rings;
  const paintOrnament = MANNERS[theme.name].rose ? paintRose : paintFace;
  const paintStillParts = (on: CraftFrame) => {
    if (!without.has('grid')) {
      paintRings(on, dial, rings);
      if (!rings) paintOrnament(on, dial);
    }
    paintCard(on, dial);
  };

  picture?.paintUnder(dial);
  // A compass that is painted only now and then needs no second canvas.
  if (frame.calm || (sim.view.still && !picture?.moves)) paintStillParts(frame);
  else {
    const lettering = [frame.word('points'), frame.number(30)];
    card.paint(
      frame,
      [state.up, sim.craft.colliding, String(rings), ...lettering],
      paintStillParts,
    );
  }
  picture?.paintOver(dial);

  paintHeading(frame, dial);
  for (const each of addOns) each.paintMarkers?.(frame, dial);
  if (!without.has('craft')) {
    paintCourseMarker(frame, dial);
    if (!sim.view.craft.unknown.heading) paintNeedle(frame, dial, !!rings);
  }
  for (const each of addOns) each.paintTargets?.(frame, dial);

  const inScope = rings ? 'scale' : 'nearness';
  const place = state.dot === 'rim' ? 'rim' : inScope;
  // Another craft has a mark of its own in the scope.
  const dotted = state.contacts.filter(
    ({ obstacle }) => place === 'rim' || obstacle.kind !== 'craft',
  );
  // The nearest comes last, so that it lies on top.
  for (const contact of dotted.toReversed()) paintDot(frame, dial, contact, place, state.lit);
}
