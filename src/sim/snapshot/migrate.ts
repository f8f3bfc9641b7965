import { LIMITS } from '../../geometry/limits.js';
import { between, check, checkObject, eachOf, fieldsOf } from '../check.js';
import { NEUTRAL } from '../craft/controls.js';
import { startOf } from '../settings.js';
import type { Pose } from '../types.js';
import { numbers, VERSION } from './format.js';
import type { SavedField, Snapshot } from './format.js';

/** Up to version 3 there were three games, each with a part of its own. */
type Version3 = Snapshot & { dive?: unknown; contest?: unknown };
type Version1 = Omit<Version3, 'fixes'> & { fixes: (Pose & { time: number })[] };

const checkFixes = eachOf(
  fieldsOf<Version1['fixes'][number]>(numbers('time', 'x', 'y', 'heading')),
);
const checkFields = eachOf((name, field: SavedField) => checkObject(name, field));

/** Version 1 did not mark the game's field, so it is recognised by its options. */
function withOwners(fields: SavedField[], game: unknown): SavedField[] {
  if (game === undefined) return fields;
  const { scene, options } = Object(game);
  const count = scene === 'title' ? options?.count : 0;
  const isUnlimited = (field: SavedField) => field.max === LIMITS.asteroids;
  const fits = (field: SavedField) => field.count === count && field.collisions !== 'break';
  const owned = fields.filter(isUnlimited).find(fits) ?? fields.find(isUnlimited) ?? fields[0];
  return fields.map((field) => (field === owned ? { ...field, owner: 'game' } : field));
}

function fromVersion1(old: Version1): Version3 {
  const fixes = checkFixes('snapshot.fixes', old.fixes);
  const stampOf = (time: number) => ({ time, since: time, count: 1, timed: false });
  const arrival = fixes.at(-1)?.time;
  const start = startOf(checkObject('snapshot.settings', old.settings));
  const { x, y } = checkObject('snapshot.craft', old.craft);
  return {
    ...old,
    version: 2,
    started: true,
    fleet: [],
    // Version 1 did not say who held the controls, so a key or a script may release them.
    scripted: NEUTRAL,
    atStart: x === start.x && y === start.y,
    jammed: false,
    lingering: [],
    fixes: fixes.map(({ time, x, y }) => ({ ...stampOf(time), x, y })),
    tracking: {
      headings: fixes.map(({ time, heading }) => ({ ...stampOf(time), heading })),
      speeds: [],
      arrivals: { position: arrival, heading: arrival },
      outage: 0,
    },
    fields: withOwners(checkFields('snapshot.fields', old.fields), old.game),
  };
}

/** Constants in versions 1 and 2. They must not follow today's defaults. */
const FIXED_SETTINGS = {
  respawnDelay: 1.2,
  recoveryTime: 1.8,
  yAxis: 'down',
  tcpaLimit: 600,
} as const;
const FIXED_ASTEROIDS = { asteroidRadius: 16, harmless: false };
const NO_WALKING = { moveX: 0, moveY: 0 };
const FIXED_DIVE = { lives: 5 };

function fromVersion2(old: Version3): Version3 {
  const fields = checkFields('snapshot.fields', old.fields);
  const current = {
    ...old,
    version: 3,
    id: 'main',
    options: {},
    controls: { ...checkObject('snapshot.controls', old.controls), ...NO_WALKING },
    scripted: { ...checkObject('snapshot.scripted', old.scripted), ...NO_WALKING },
    touches: old.touching === undefined ? [] : [old.touching],
    hits: 0,
    losses: 0,
    jostled: false,
    dangers: [],
    settings: { ...checkObject('snapshot.settings', old.settings), ...FIXED_SETTINGS },
    fields: fields.map((field) => ({ ...field, ...FIXED_ASTEROIDS })),
  };
  if (old.game !== undefined) {
    const game = checkObject('snapshot.game', old.game as { options: object });
    const options = checkObject('snapshot.game.options', game.options);
    current.game = { ...game, options: { ...options, ...FIXED_ASTEROIDS } };
  }
  if (old.dive !== undefined)
    current.dive = { ...checkObject('snapshot.dive', old.dive as object), ...FIXED_DIVE };
  return current;
}

function fromVersion3({ game, dive, contest, ...old }: Version3): Snapshot {
  const partOf = (name: string, part: unknown) =>
    checkObject(`snapshot.${name}`, part as Record<string, number>);
  const current: Snapshot = { ...old, version: 4 };
  let merged: object | undefined = contest === undefined ? undefined : partOf('contest', contest);
  if (dive !== undefined) {
    const { scene, lives, hull, safeUntil } = partOf('dive', dive);
    const reached = Array.isArray(old.reached) ? old.reached.filter(Boolean).length : 0;
    check('snapshot.dive.hull', hull, between(0, lives));
    // A dive with no waypoints was no game.
    if (old.reached?.length) {
      merged = { scene, score: reached };
      Object.assign(current, { losses: lives - hull, safeUntil, isOut: !hull || undefined });
    }
    merged &&= { ...merged, dive: { statedLives: lives, reached } };
  }
  if (game !== undefined) {
    const { lives, wave, reload, options, ...rest } = partOf('game', game);
    merged = { ...merged, ...rest, waves: { options, wave, lives: lives + current.losses } };
    current.reload = reload;
  }
  if (merged) current.game = { level: 0, wait: 0, held: false, shots: [], ...merged };
  return current;
}

/** Brings stored data up to the present version. It checks only what it has to read. */
export function migrate(data: Snapshot): Snapshot {
  const { version } = checkObject('snapshot', data);
  if (version > VERSION) {
    throw new RangeError(`snapshot.version ${version} is newer than ${VERSION}: update navdeck`);
  }
  let current = version === 1 ? fromVersion1(data as unknown as Version1) : data;
  if (current.version === 2) current = fromVersion2(current);
  return current.version === 3 ? fromVersion3(current) : current;
}
