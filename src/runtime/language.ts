import type { Language } from '../draw/frame.js';
import type { Reader } from './setting.js';

/** Text by key. A `{name}` in it is filled in. */
export type Words = Record<string, string>;

/** The words that every instrument may show or say. */
export const COMMON_WORDS = {
  points: 'N NNE NE ENE E ESE SE SSE S SSW SW WSW W WNW NW NNW',
  hint: 'Arrow keys or WASD to steer',
  pause: 'Pause',
  resume: 'Resume',
  ahead: 'Ahead',
  astern: 'Astern',
  left: 'Turn left',
  right: 'Turn right',
  fire: 'Fire',
  waiting: 'Waiting for a nav-sim with the id “{id}”',
  paused: 'Paused',
  noFix: 'Waiting for a position',
  stale: 'Position lost.',
  obstacle: 'Obstacle',
  asteroid: 'Asteroid',
  pose: 'At {position}, heading {heading}.',
  near: '{name} {distance} away, bearing {bearing}.',
  collided: 'Collision: {name}, bearing {bearing}.',
  reached: 'Reached waypoint {name}. {remaining} left.',
  seconds: '{seconds} s',
};

export const WORDS: Reader = {
  allowed: 'a JSON object of texts',
  read(value) {
    try {
      const words = typeof value === 'string' ? JSON.parse(value) : value;
      const sound =
        Object(words) === words && Object.values(words).every((text) => typeof text === 'string');
      return sound ? words : undefined;
    } catch {
      return undefined;
    }
  },
};

/** The nearest `lang`, looking out through shadow roots. */
export function localeOf(element: Element | undefined): string | undefined {
  if (!element) return undefined;
  return (
    element.closest('[lang]')?.getAttribute('lang') ??
    localeOf((element.getRootNode() as ShadowRoot).host)
  );
}

const formats = new Map<string, Intl.NumberFormat>();

function formatFor(locale: string | undefined, digits: number): Intl.NumberFormat {
  const key = `${locale} ${digits}`;
  if (!formats.has(key)) {
    const options = {
      minimumFractionDigits: digits,
      maximumFractionDigits: digits,
      useGrouping: false,
    };
    try {
      formats.set(key, new Intl.NumberFormat(locale?.trim().replace('_', '-'), options));
    } catch {
      formats.set(key, new Intl.NumberFormat(undefined, options));
    }
  }
  return formats.get(key) as Intl.NumberFormat;
}

export function createLanguage(
  locale: () => string | undefined,
  lookUp: (key: string) => string | undefined,
): Language {
  // What rounds to nothing is shown without a minus sign.
  const number = (value: number, digits = 0) =>
    formatFor(locale(), digits).format(Math.abs(value) < 0.5 / 10 ** digits ? 0 : value);
  return {
    number,
    word: (key, values = {}) =>
      (lookUp(key) ?? key).replace(/{(\w+)}/g, (blank, name) => {
        const value = values[name];
        return typeof value === 'number'
          ? number(value)
          : typeof value === 'string'
            ? value
            : blank;
      }),
  };
}
