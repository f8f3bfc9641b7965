import type { Viewpoint } from '../../api/viewpoint.js';
import { degrees, pair } from '../../draw/figures.js';
import type { Language } from '../../draw/frame.js';
import { hasUnits, lengthIn, placeText, shown, speedIn, timeIn } from '../../draw/units.js';
import type { Point } from '../../geometry/space.js';
import { STEPS_PER_SECOND } from '../../sim/settings.js';

export interface Format {
  per: 'second' | 'frame';
  unit: string | undefined;
  precision: number | undefined;
}

/** A chart's long coordinates would crowd out their captions. */
export const placeDigits = ({ settings }: Viewpoint, precision?: number) =>
  precision ?? (settings.width < 1e4 ? 1 : 0);

/** A readout's own `unit` wins over its world's unit system. */
export const converts = (language: Language, { unit }: Format) => !unit && hasUnits(language);

/** How a readout writes each kind of quantity, as a value and a unit. */
export function measuresOf(sim: Viewpoint, language: Language, format: Format, usualDigits = 1) {
  const { word, number } = language;
  const { per, precision } = format;
  const isConverted = converts(language, format);
  const unit = format.unit ?? (isConverted ? word('metreUnit') : '');
  const digits = precision ?? usualDigits;
  const { globe } = sim.view.space;
  const rate = (value: number, power: number, what = unit) => {
    const perFrame = per === 'frame';
    const text = number(
      value / (perFrame ? STEPS_PER_SECOND ** power : 1),
      precision ?? (perFrame ? 2 : 1),
    );
    return [
      text,
      word(perFrame ? 'perFrame' : 'perSecond', { unit: what }) + (power > 1 ? '²' : ''),
    ];
  };
  return {
    language,
    precision,
    unit,
    digits,
    rate,
    length: (value: number) =>
      isConverted
        ? shown(language, lengthIn(language, value, precision))
        : [number(value, digits), unit],
    speed: (value: number) =>
      isConverted ? shown(language, speedIn(language, value, precision)) : rate(value, 1),
    time: (seconds: number) =>
      shown(
        language,
        isConverted
          ? timeIn(language, seconds)
          : { amount: number(seconds, digits), stem: 'second' },
      ),
    angle: (value: number) => [degrees(language, value, digits).slice(0, -1), '°'],
    place: (at: Point) =>
      globe
        ? [placeText(language, globe.placeOf(at))]
        : [pair(language, at.x, at.y, placeDigits(sim, precision)), unit],
  };
}

export type Measures = ReturnType<typeof measuresOf>;

/** Whether it is not known how a craft moves. Without fixes a rate is not known, and is not 0. */
export const isAdrift = ({ stale, view }: Viewpoint) =>
  stale || !view.craft.located || !!view.craft.unknown.speed;
