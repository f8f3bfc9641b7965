import type { Shape } from '../../../geometry/shapes.js';
import { BOOLEAN, checkText, fieldsOf } from '../../../sim/check.js';
import { POINTS } from '../../../sim/craft/options.js';
import type { Wall } from '../../../sim/obstacles/body.js';
import { keyOf } from '../../../sim/obstacles/key.js';

export interface ZoneOptions {
  /** It is a pickup: gone once a craft has entered it. */
  once: boolean;
  /** It times and places each craft that enters. */
  finish: boolean;
  /** The id of the obstacle that goes when a craft enters. */
  opens: string | undefined;
  /** The points for the first craft that enters. By default a pickup has 1. */
  score: number | undefined;
  /** It destroys a craft that enters. */
  harmful: boolean;
  /** The side on which a craft sets off an alarm. */
  alarm: 'none' | 'inside' | 'outside';
}

export const ZONE_RULES = {
  once: BOOLEAN,
  finish: BOOLEAN,
  opens: checkText,
  score: POINTS,
  harmful: BOOLEAN,
  alarm: ['none', 'inside', 'outside'],
};

export const checkZoneOptions = fieldsOf<ZoneOptions>(ZONE_RULES, {
  once: false,
  finish: false,
  opens: undefined,
  score: undefined,
  harmful: false,
  alarm: 'none',
});

/** One shape of a group. It stays the same zone when the shape is moved. */
export interface Zone {
  shape: Shape;
  readonly group: { options: ZoneOptions };
  /** Whether a craft has entered it in this run. */
  visited: boolean;
}

export const isTaken = ({ visited, group }: Zone) => visited && group.options.once;

/** A key that survives a reload. It includes the options, as two zones may share a shape. */
export function nameOf({ shape, group }: Zone): string {
  const { once, finish, opens, harmful, alarm } = group.options;
  return [keyOf(shape), once, finish, opens, harmful, alarm].join(' ');
}

/** A zone, unless it is a collected pickup. */
export interface ZoneView {
  readonly shape: Shape;
  readonly walls: readonly Wall[];
  readonly once: boolean;
  readonly finish: boolean;
  readonly opens: string | undefined;
  readonly score: number | undefined;
  readonly harmful: boolean;
  readonly alarm: 'none' | 'inside' | 'outside';
}
