// Finds the members of a pose, however a program has spelt or nested them.

import { TIME_UNITS } from './times.js';

/** In lower case, without `_`, `-` or spaces. An earlier spelling wins over a later one. */
const SPELLINGS = {
  x: ['x'],
  y: ['y'],
  latitude: ['latitude', 'lat'],
  longitude: ['longitude', 'lon', 'lng', 'long'],
  heading: ['heading', 'hdg'],
  course: ['course', 'cog'],
  speed: ['speed'],
  id: ['id'],
  label: ['label', 'name'],
  time: ['time', 'timestamp', 'datetime', 'stamp', 'ts', 'utc', 't'],
  ranges: ['ranges'],
  angleMin: ['anglemin'],
  angleIncrement: ['angleincrement'],
  // Only as ROS spells them.
  rosAngle: ['angle_min', 'angle_increment'],
};
type Member = keyof typeof SPELLINGS;

interface Meaning {
  member: Member;
  rank: number;
  /** The ms in the unit that a time's key states, as `time_us` does. */
  unit?: number;
}

const UNIT_ENDINGS: [string[], number][] = [
  [['s', 'sec', 'secs', 'seconds'], TIME_UNITS.s],
  [['ms', 'msec', 'millis'], TIME_UNITS.ms],
  [['us', 'usec', 'micros'], TIME_UNITS.us],
  [['ns', 'nsec', 'nanos'], TIME_UNITS.ns],
];

const MEANINGS = new Map<string, Meaning>();
for (const [member, keys] of Object.entries(SPELLINGS))
  keys.forEach((key, rank) => MEANINGS.set(key, { member: member as Member, rank }));
for (const [endings, unit] of UNIT_ENDINGS) {
  for (const key of endings.flatMap((ending) => [`time${ending}`, `timestamp${ending}`]))
    MEANINGS.set(key, { member: 'time', rank: 0, unit });
}

/** Objects that hold a whole pose. */
const ENVELOPE = /^(data|payload|msg|message|state|telemetry|properties)$/;
/** Objects that hold part of a pose. Others, such as a goal or a velocity, are not searched. */
const PART =
  /^(pos|pose|position|loc|location|coords?|coordinates|gps|gnss|fix|header|scan|lidar)$/;
const DEEPEST = 4;

export interface PoseMembers extends Partial<Record<Member, unknown>> {
  timeUnit?: number;
  /** The members that were not read, by their paths. */
  unread: [string, unknown][];
}

export const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

export function membersOf(pose: Record<string, unknown>): PoseMembers {
  const members: PoseMembers = { unread: [] };
  const ranks: Partial<Record<Member, number>> = {};

  const visit = (object: Record<string, unknown>, path: string, depth: number, isPart: boolean) => {
    for (const [key, value] of Object.entries(object)) {
      const word = MEANINGS.has(key) ? key : key.toLowerCase().replace(/[-_ ]/g, '');
      const meaning = MEANINGS.get(word);
      if (meaning) {
        const { member, unit } = meaning;
        // A location's name is not the craft's, and a `t` of letters is more likely a type.
        if (isPart && (member === 'id' || member === 'label')) continue;
        if (word === 't' && typeof value === 'string' && !/^\d/.test(value)) continue;
        const rank = value === null ? Infinity : 100 * depth + meaning.rank;
        if (member in members && rank >= (ranks[member] as number)) continue;
        ranks[member] = rank;
        members[member] = value;
        if (member === 'time') members.timeUnit = unit;
      } else if (isObject(value) && depth < DEEPEST && (PART.test(word) || ENVELOPE.test(word))) {
        visit(value, `${path}${key}.`, depth + 1, isPart || PART.test(word));
      } else members.unread.push([path + key, value]);
    }
  };

  visit(pose, '', 0, false);
  return members;
}
