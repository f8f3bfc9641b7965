import type { CraftHandle } from '../../api/craft-handle.js';
import type { ReadoutSocket } from '../../elements/collision-readout/collision-readout.js';
import { addOn } from '../../runtime/element/add-ons.js';
import { addFields } from '../../runtime/readings/fields.js';
import { addWords } from '../../runtime/speech/language.js';
import type { Approach } from '../../sim/types.js';
import { isForeseeable, TRAFFIC_WORDS, trafficStyles, trafficTable } from './traffic-table.js';

import './news.js';

/** A row lists this many sensors at most. */
const MOST_SENSORS = 16;

/** Dangers by their time, then those that will come nearest within the time limit, then the rest. */
function mostDangerousFirst(craft: CraftHandle): (Approach & { isDanger: boolean })[] {
  const dangers = craft.dangers.map((approach) => ({ ...approach, isDanger: true }));
  const { tcpaLimit, radarRange } = craft.settings;
  // A receiver hears ships from far beyond the horizon, and when those pass is of no concern.
  const farthest = craft.view.space.globe ? radarRange : Infinity;
  const isLater = ({ cpa, tcpa }: Approach) => Number(!tcpa || tcpa > tcpaLimit || cpa > farthest);
  const known = new Set(dangers.map(({ obstacle }) => obstacle));
  const rest = craft.approaches().filter(({ obstacle }) => !known.has(obstacle));
  rest.sort((a, b) => isLater(a) - isLater(b) || a.cpa - b.cpa);
  return [...dangers, ...rest.map((approach) => ({ ...approach, isDanger: false }))];
}

function worstApproach(craft: CraftHandle): Approach | undefined {
  const [first] = isForeseeable(craft) ? mostDangerousFirst(craft) : [];
  const other = first && craft.craftById(first.obstacle.id);
  return other && isForeseeable(other) ? first : undefined;
}

addWords({
  cpa: 'Closest approach',
  tcpa: 'Time to closest',
  sensors: 'Sensors',
  traffic: 'Traffic',
  ...TRAFFIC_WORDS,
});

addFields({
  cpa: {
    kind: 'length',
    value: (craft) => worstApproach(craft)?.cpa,
    figure(craft, { length }) {
      const worst = worstApproach(craft);
      return worst && length(worst.cpa);
    },
  },
  tcpa: {
    kind: 'time',
    value: (craft) => worstApproach(craft)?.tcpa,
    figure(craft, { time }) {
      const worst = worstApproach(craft);
      return worst && time(worst.tcpa);
    },
  },
  sensors: {
    figure(craft, { language, digits, length }) {
      const all = craft.sense();
      const listed = all
        .slice(0, MOST_SENSORS)
        .map((distance) => language.number(distance, digits));
      const more = all.length > MOST_SENSORS ? ' …' : '';
      return all.length > 0 && [listed.join(' · ') + more, length(0)[1]];
    },
  },
  traffic: {
    value: (craft) => craft.approaches().length,
    figure: (craft, { language }) => [language.number(craft.approaches().length)],
    row: (_, readout, craft) =>
      readout.world && trafficTable(readout.world, craft, readout.language, readout),
  },
});

addOn<ReadoutSocket>('collision-readout', () => ({}), trafficStyles);
