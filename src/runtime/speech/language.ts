import type { Language, UnitSystem } from '../../draw/frame.js';
import type { Quantity } from '../../draw/look.js';
import { SCALE_WORDS, UNIT_WORDS } from '../../draw/units.js';

/** Text by key. A `{name}` in it is filled in. */
export type Words = Record<string, string>;

/** The words that every instrument may show or say. */
export const COMMON_WORDS = {
  points: 'N NNE NE ENE E ESE SE SSE S SSW SW WSW W WNW NW NNW',
  hint: 'Arrow keys or WASD to steer',
  pause: 'Pause',
  resume: 'Resume',
  waiting: 'Waiting for a nav-sim with the id “{id}”',
  paused: 'Paused',
  noFix: 'Waiting for a position',
  stale: 'Position lost.',
  obstacle: 'Obstacle',
  asteroid: 'Asteroid',
  pose: 'At {position}, heading {heading}.',
  near: '{name} {distance} away, bearing {bearing}.',
  nearBy: '{name} is near.',
  nearAway: '{name} {distance} away.',
  nearBearing: '{name} is near, bearing {bearing}.',
  collidedWith: 'Collision: {name}.',
  collided: 'Collision: {name}, bearing {bearing}.',
  seconds: '{seconds} s',
  otherCraft: 'Craft',
  ownCraft: 'You',
  waitingForCraft: 'Waiting for a craft with the id “{id}”',
  loading: 'Loading…',
  planning: 'Finding the way…',
  none: '–',
  making: 'Making {speed}.',
  ...UNIT_WORDS,
  ...SCALE_WORDS,
};

/** The words that features have brought. Any instrument may show or say them. */
export const FEATURE_WORDS: Words = {};

export const addWords = (words: Words) => void Object.assign(FEATURE_WORDS, words);

/** The nearest `lang`, looking out through shadow roots. */
export function localeOf(element: Element | undefined): string | undefined {
  if (!element) return undefined;
  return (
    element.closest('[lang]')?.getAttribute('lang') ??
    localeOf((element.getRootNode() as ShadowRoot).host)
  );
}

function createFormat(locale: string | undefined, digits: number): Intl.NumberFormat {
  const options = {
    minimumFractionDigits: digits,
    maximumFractionDigits: digits,
    useGrouping: false,
  };
  try {
    return new Intl.NumberFormat(locale?.trim().replace('_', '-'), options);
  } catch {
    return new Intl.NumberFormat(undefined, options);
  }
}

export function createLanguage(
  locale: () => string | undefined,
  lookUp: (key: string) => string | undefined,
  units: () => UnitSystem | undefined = () => undefined,
  withholds?: (quantity: Quantity) => boolean,
): Language {
  /** By their number of decimals. */
  let formats: Intl.NumberFormat[] = [];
  let formatsLocale: string | undefined;
  const number = (value: number, digits = 0) => {
    if (locale() !== formatsLocale) [formats, formatsLocale] = [[], locale()];
    formats[digits] ??= createFormat(formatsLocale, digits);
    // What rounds to nothing is shown without a minus sign.
    return formats[digits].format(Math.abs(value) < 0.5 / 10 ** digits ? 0 : value);
  };
  const word: Language['word'] = (key, values = {}) =>
    (lookUp(key) ?? key).replace(/{(\w+)}/g, (blank, name) => {
      const value = values[name];
      if (typeof value === 'number') return number(value);
      return typeof value === 'string' ? value : blank;
    });
  return {
    number,
    word,
    withholds,
    get units() {
      return units();
    },
  };
}
