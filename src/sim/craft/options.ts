import { LIMITS } from '../../geometry/limits.js';
import {
  between,
  BOOLEAN,
  check,
  checkText,
  COORDINATE,
  eachOf,
  LENGTH,
  RATE,
  refuse,
  someFieldsOf,
} from '../check.js';
import { SETTING_RULES } from '../settings.js';
import type { Settings } from '../settings.js';

/** The settings that a craft may have of its own, in place of its world's. */
const OWN_SETTINGS = [
  'x',
  'y',
  'heading',
  'radius',
  'maxSpeed',
  'acceleration',
  'turnRate',
  'handling',
  'walls',
] as const;
type OwnSetting = (typeof OWN_SETTINGS)[number];

export interface CraftOptions extends Partial<Pick<Settings, OwnSetting>> {
  /** By default `main` for the main craft, and `craft-` and a number for any other. */
  id?: string;
  label?: string;
  /** A CSS colour, and the address of a picture that points north. */
  color?: string;
  image?: string;
  /** The starting speed along the heading. A `drift` craft keeps it. */
  speed?: number;
  /** Degrees clockwise from the heading. */
  sensors?: readonly number[];
  /** By default the radar's range. */
  sensorRange?: number;
  /** How often the craft may be destroyed. Unlimited by default. */
  lives?: number;
  /** Whether it destroys any craft that touches it and is not harmful too. */
  harmful?: boolean;
  /** The points for shooting it. */
  score?: number;
  /** The seconds between its shots at a player that it can see. */
  fires?: number;
  /** Whether a game waits for this craft to finish. The main craft and any with lives always count. */
  player?: boolean;
}

export const POINTS = between(0, 1e6, true);

function checkSensors(name: string, angles: number[]): number[] {
  if (angles?.length > LIMITS.sensors)
    throw new RangeError(`${name} passes the limit of ${LIMITS.sensors} sensors on a craft`);
  return eachOf((each, angle: number) => check(each, angle, COORDINATE))(name, angles);
}

const checkId = (name: string, id: string) => checkText(name, id) || refuse(name, 'some text', id);

export const CRAFT_RULES = {
  ...(Object.fromEntries(OWN_SETTINGS.map((key) => [key, SETTING_RULES[key]])) as Pick<
    typeof SETTING_RULES,
    OwnSetting
  >),
  id: checkId,
  label: checkText,
  color: checkText,
  image: checkText,
  speed: RATE,
  sensors: checkSensors,
  sensorRange: LENGTH,
  lives: between(1, 99, true),
  harmful: BOOLEAN,
  score: POINTS,
  fires: between(0.05, 3600),
  player: BOOLEAN,
};

/** Returns a copy without undefined members. */
export const checkCraftOptions = someFieldsOf<CraftOptions>(CRAFT_RULES);

/** A world's settings as they hold for one craft. */
export function settingsFor(settings: Settings, options: CraftOptions): Settings {
  const own = OWN_SETTINGS.filter((key) => options[key] !== undefined);
  if (!own.length) return settings;
  return { ...settings, ...Object.fromEntries(own.map((key) => [key, options[key]])) };
}
