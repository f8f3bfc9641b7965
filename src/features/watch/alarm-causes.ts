// What is wrong round a real craft at this moment. Whether that is news is for the watch to say.

import type { CraftHandle } from '../../api/craft-handle.js';
import type { Simulation } from '../../api/simulation.js';
import type { Language } from '../../draw/frame.js';
import { fixSourceOf } from '../feeds/rules/fix-source.js';
import { describeAlarm } from '../zones/news.js';

export interface Cause {
  /** It is the same for as long as the cause lasts. */
  key: string;
  kind: 'zone' | 'lost' | 'danger' | 'distress';
  describe(language: Language): string;
  /** For a danger, how near the two will pass. */
  cpa?: number;
}

/** Up to this many metres a second, a boat inside its anchor's circle is only swinging. */
const SWINGING = 1;

export function zoneCauses(craft: CraftHandle): Cause[] {
  const { isRough, isUnconfirmed } = fixSourceOf(craft) ?? {};
  if (isRough || isUnconfirmed) return [];
  return craft.view.alarms.map((zone) => ({
    // By name, since a zone has a new shape whenever its tag changes.
    key: `${craft.id} ${zone.alarm} ${zone.shape.id} ${zone.shape.label}`,
    kind: 'zone',
    describe: (language) => describeAlarm(language, zone),
  }));
}

export const lostCause = ({ id }: CraftHandle): Cause => ({
  key: `${id} lost`,
  kind: 'lost',
  describe: ({ word }) => word('alarmLost'),
});

export function dangerCauses(craft: CraftHandle, isAnchored: boolean): Cause[] {
  const sim = craft;
  const isSwinging = isAnchored && !sim.view.alarms.length && craft.craft.speed < SWINGING;
  const isNeighbour = (id: string) => {
    const other = sim.craftById(id);
    return isSwinging && !!other && (fixSourceOf(other)?.isAtRest ?? !other.craft.speed);
  };
  return craft.dangers
    .filter(({ obstacle }) => !isNeighbour(obstacle.id))
    .map(({ obstacle, cpa, tcpa }) => ({
      key: `${craft.id} danger ${obstacle.id}`,
      kind: 'danger',
      describe: ({ word }) => word('alarmDanger', { name: obstacle.label ?? obstacle.id }),
      cpa: tcpa ? cpa : Infinity,
    }));
}

export const distressCauses = (sim: Simulation): Cause[] =>
  sim.view.fleet
    .filter(({ distress }) => distress)
    .map(({ id, label }) => {
      const beacon = sim.craftById(id);
      return {
        // A test that was acknowledged must not silence the real thing.
        key: `${beacon && fixSourceOf(beacon)?.isTest ? 'test' : 'distress'} ${id}`,
        kind: 'distress',
        describe: ({ word }) => word('alarmDistress', { name: label ?? id }),
      };
    });
