import { expect, it } from 'vitest';
import { lengthIn, placeText, shown, speedIn, spoken, timeIn } from '../../../src/draw/units.ts';
import { LAT, LON } from '../../../src/runtime/element/place.ts';
import { COMMON_WORDS, createLanguage } from '../../../src/runtime/speech/language.ts';

const languageOf = (units) =>
  createLanguage(
    () => 'en',
    (key) => COMMON_WORDS[key],
    () => units,
  );

it.each([
  ['nautical', lengthIn, 4.26, '4.3 m', '4.3 metres'],
  ['nautical', lengthIn, 184, '184 m', '184 metres'],
  ['nautical', lengthIn, 185.2, '0.10 NM', '0.10 nautical miles'],
  ['nautical', lengthIn, 926_000, '500 NM', '500 nautical miles'],
  ['metric', lengthIn, 999.6, '1.00 km', '1.00 kilometres'],
  ['nautical', speedIn, 1852 / 360, '10.0 kn', '10.0 knots'],
  ['metric', speedIn, 10, '36.0 km/h', '36.0 kilometres an hour'],
  ['metric', timeIn, 59.6, '1.0 min', '1.0 minutes'],
  ['metric', timeIn, 9000, '2.5 h', '2.5 hours'],
])('%s units show and say a figure (%#)', (units, convert, value, ...expected) => {
  const language = languageOf(units);
  const amount = convert(language, value);
  expect([shown(language, amount).join(' '), spoken(language, amount)]).toEqual(expected);
});

it.each([
  ['nautical', 52.104, 4.25, '52°06.240′N 004°15.000′E'],
  ['nautical', -5.9999999, -179.5, '06°00.000′S 179°30.000′W'],
  ['metric', -33.86, 151.21, '33.86000°S 151.21000°E'],
])('%s units write %d, %d', (units, latitude, longitude, text) => {
  expect(placeText(languageOf(units), { latitude, longitude })).toBe(text);
});

it.each(['52.1', '52,1', '+52.1°', '52°06′N', "N 52 06.0'", '52° 6\' 0" n', '52º06.000’N'])(
  'lat takes %s',
  (text) => expect(LAT.read(text)).toBeCloseTo(52.1, 12),
);

it.each(['-4.25', '−4°15′', '004°15.000′W', 'W4.25'])('lon takes %s', (text) => {
  expect(LON.read(text)).toBe(-4.25);
});

it.each(['', '91', '52°60′N', '52E', '-52S', 'N52S', '52.1, 4.2', '52.1 4.2', '5206.24', NaN])(
  'lat refuses %j',
  (text) => expect(LAT.read(text)).toBeUndefined(),
);
