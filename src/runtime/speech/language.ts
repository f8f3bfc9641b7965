import type { Language, UnitSystem } from '../../draw/frame.js';
import { SCALE_WORDS, UNIT_WORDS } from '../../draw/units.js';

/** Text by key. A `{name}` in it is filled in. */
export type Words = Record<string, string>;

/** For a feed, an anchor watch and their alarms. */
const WATCH_WORDS = {
  feedConnecting: 'Connecting…',
  feedReconnecting: 'No connection. Trying again…',
  feedSilent: 'The connection is silent. Trying again…',
  feedWithheld: 'The server sends no data. If it needs a login, add ?token= to its address.',
  feedLoading: 'Reading the recording…',
  feedEnded: 'The recording has ended.',
  feedFailed: 'The feed has stopped: {cause}',
  locate: 'Use my position',
  keepInView: 'Keep this page in view. A browser gives no position to a hidden tab.',
  dropAnchor: 'Drop anchor',
  weighAnchor: 'Weigh anchor',
  atAnchor: 'Anchor watch: {distance} of {radius}',
  anchorRadius: 'Radius (m)',
  anchorRough: 'The position is only true to {accuracy}, which is too rough for an anchor watch.',
  anchorUnwatched: 'The anchor is down, and is not watched while a recording plays.',
  anchorWeighed: 'The anchor watch has ended.',
  restoreAnchor: 'Watch it again',
  anchorCircle: 'Anchor circle',
  alarmLost: 'Alarm: the position is lost.',
  alarmDanger: 'Alarm: danger from {name}.',
  alarmDistress: 'Alarm: distress signal from {name}.',
  distress: 'Distress: {name}',
  alarmsMore: '{alarm} And {count} more.',
  acknowledge: 'Acknowledge',
  allowSound: 'Turn on the alarm’s sound',
};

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
  walkLeft: 'Left',
  walkRight: 'Right',
  walkUp: 'Up',
  walkDown: 'Down',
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
  reachedSecret: 'Reached a waypoint. {remaining} left.',
  seconds: '{seconds} s',
  otherCraft: 'Craft',
  ownCraft: 'You',
  zone: 'the zone',
  waitingForCraft: 'Waiting for a craft with the id “{id}”',
  alarmInside: 'Alarm: inside {name}.',
  alarmOutside: 'Alarm: outside {name}.',
  entered: 'Entered {name}.',
  pickedUp: 'Picked up: {name}.',
  dangerAhead: 'Danger: {name} will pass {distance} away in {seconds} s.',
  placed: '{name}: place {place}, {seconds} s',
  planning: 'Finding the way…',
  arrivedAt: 'Arrived at {position}.',
  noRoute: 'There is no way to {position}.',
  lost: '{name}: destroyed.',
  none: '–',
  making: 'Making {speed}.',
  dangerIn: 'Danger: {name} will pass {distance} away in {time}.',
  ...UNIT_WORDS,
  ...SCALE_WORDS,
  ...WATCH_WORDS,
};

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
    get units() {
      return units();
    },
  };
}
