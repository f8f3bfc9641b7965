import type { CraftHandle } from '../../api/craft-handle.js';
import type { ReadoutSocket } from '../../elements/collision-readout/collision-readout.js';
import { directionOf } from '../../geometry/angles.js';
import { addOn } from '../../runtime/element/add-ons.js';
import { addFields } from '../../runtime/readings/fields.js';
import type { Measures } from '../../runtime/readings/measures.js';
import { addWords } from '../../runtime/speech/language.js';
import { setbackOf } from './setback.js';
import { WAYPOINT_WORDS, waypointRow, waypointStyles } from './waypoint-row.js';

import './news.js';

/** A craft that would take more seconds than this is making no way. */
const LONGEST_ETA = 1e7;

const lengthText = ({ length }: Measures, value: number) => length(value).join(' ').trim();

/** By the speed that it makes good along its route. */
function secondsToGo({ view, craft, stale, settings }: CraftHandle): number | undefined {
  const { guidance, unknown } = view.craft;
  if (!guidance || setbackOf(guidance) || stale || unknown.course) return undefined;
  const [ux, uy] = directionOf(guidance.course, settings.yAxis);
  const seconds = guidance.distance / (craft.vx * ux + craft.vy * uy);
  return seconds >= 0 && seconds < LONGEST_ETA ? seconds : undefined;
}

addWords({
  nextField: 'To go',
  eta: 'Time to go',
  xte: 'Off track',
  toGo: '{distance} at {bearing}',
  rightOfTrack: '{distance} R',
  leftOfTrack: '{distance} L',
  ...WAYPOINT_WORDS,
});

addFields({
  next: {
    // The dive has the word `next`.
    caption: 'nextField',
    extraRoom: 9,
    kind: 'length',
    value: ({ view: { craft } }) =>
      craft.guidance?.fallsShort ? undefined : craft.guidance?.distance,
    figure({ view }, measures) {
      const { guidance } = view.craft;
      if (!guidance) return null;
      const { word, number } = measures.language;
      const setback = setbackOf(guidance);
      if (setback) return [word(setback)];
      const distance = lengthText(measures, guidance.distance);
      return [word('toGo', { distance, bearing: number(Math.round(guidance.bearing) % 360) }), '°'];
    },
    row: (plain, { language, readonly, surface }, craft) => [
      waypointRow(craft, language, !readonly && surface.hasButtons),
      plain,
    ],
  },
  eta: {
    kind: 'time',
    value: secondsToGo,
    figure(craft, { time }) {
      const seconds = secondsToGo(craft);
      return seconds === undefined ? null : time(seconds);
    },
  },
  xte: {
    kind: 'length',
    value: ({ view }) => view.craft.guidance?.crossTrack,
    figure({ view }, measures) {
      const { guidance } = view.craft;
      if (!guidance) return null;
      const off = Number(guidance.crossTrack.toFixed(measures.digits));
      if (!off) return measures.length(0);
      const distance = lengthText(measures, Math.abs(off));
      return [measures.language.word(off > 0 ? 'rightOfTrack' : 'leftOfTrack', { distance })];
    },
  },
});

addOn<ReadoutSocket>('collision-readout', () => ({}), waypointStyles);
