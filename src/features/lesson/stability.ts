// The step `stability`: fields for a needle's three sides, and its area by each form.

import { html } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Language } from '../../draw/frame.js';
import type { Quantity } from '../../draw/look.js';
import type { NavMap } from '../../elements/nav-map/nav-map.js';
import type { Point } from '../../geometry/space.js';
import { parseNumber } from '../../text/typed-number.js';
import {
  byHeron,
  byKahan,
  byOneFormula,
  compareDigits,
  DIGITS,
  exactArea,
} from './rules/needle.js';
import type { Sides } from './rules/needle.js';
import type { Sketch } from './sketch.js';
import { HERON } from './steps.js';
import type { Formula } from './steps.js';
import { INKS } from './terms.js';
import { typeset } from './typeset.js';

const NAMES = ['a', 'b', 'c'];
const ONE_FORMULA = { root: '( a + b + c ) · ( − a + b + c ) · ( a − b + c ) · ( a + b − c )' };
const STABLE = {
  root: '( a + ( b + c ) ) · ( c − ( a − b ) ) · ( c + ( a − b ) ) · ( a + ( b − c ) )',
};
const FORMS: [word: string, formula: Formula, area: (sides: Sides) => number][] = [
  ['needleHeron', HERON, byHeron],
  ['needleOne', ['¼', '·', ONE_FORMULA], byOneFormula],
  ['needleStable', ['¼', '·', STABLE], byKahan],
];
/** The short side is drawn at least this many pixels long, at the default size. */
const LEAST_SHOWN = 26;

const BLANK = html`<span class="digits">&ndash;</span>`;

const sidesOf = ({ sides }: NavMap) => sides.split(' ').map(Number) as Sides;
const inLocale = ({ number }: Language, text: string) => text.replace('.', number(0.5, 1)[1]);
const lengthText = (language: Language, length: number) =>
  inLocale(language, length < 1e-3 ? length.toExponential() : String(length));

/** The other two keep their difference in step with it, so that the needle keeps its shape. */
function withShortest(sides: Sides, length: number): Sides {
  const [least, middle, most] = [0, 1, 2].sort((i, j) => sides[i] - sides[j]);
  const share = Math.min(1, (sides[most] - sides[middle]) / sides[least]);
  const next: Sides = [...sides];
  next[least] = length;
  next[most] = Number((sides[middle] + Number(share.toFixed(2)) * length).toPrecision(DIGITS));
  return next;
}

function fields(map: NavMap) {
  const { language, readonly } = map;
  const sides = sidesOf(map);
  const set = (next: unknown[]) => map.setAttribute('sides', next.join(' '));
  const field = (length: number, i: number) => {
    const onChange = ({ target }: Event) => {
      const input = target as HTMLInputElement;
      const typed = parseNumber(input.value)?.value ?? NaN;
      if (typed >= 1e-9 && typed <= 1e9) set(sides.with(i, typed));
      input.value = lengthText(language, sidesOf(map)[i]);
    };
    return html`<label .style=${`--_digits:${Math.max(5, String(length).length)}`}
      ><var class=${INKS[`side-${NAMES[i]}` as Quantity]}>${NAMES[i]}</var>
      <input
        part="side"
        aria-label=${language.word('needleSide', { name: NAMES[i] })}
        autocomplete="off"
        ?readonly=${readonly}
        .value=${lengthText(language, length)}
        @change=${onChange}
    /></label>`;
  };
  const shortest = Math.min(...sides);
  const longest = Math.floor(Math.log10(sides.toSorted((x, y) => x - y)[1]));
  const onSlide = ({ target }: Event) =>
    set(withShortest(sides, Number(`1e${(target as HTMLInputElement).value}`)));
  return html`<div class="sides">${sides.map(field)}</div>
    <label class="shortest"
      >${language.word('needleShortest')}
      <input
        type="range"
        part="shortest"
        min="-9"
        max=${Math.max(-9, longest)}
        aria-valuetext=${lengthText(language, shortest)}
        ?disabled=${readonly}
        .value=${live(String(Math.round(Math.log10(shortest))))}
        @input=${onSlide}
    /></label>`;
}

function result(language: Language, text: string, exact: string) {
  const { right, wrong, exponent } = compareDigits(text, exact);
  const power = exponent.replace('+', '').replace('-', '−');
  const marked = html`<span class="unseen"> ${language.word('needleWrong')} </span
    ><mark>${inLocale(language, wrong)}</mark>`;
  return html`<span class="digits" dir="ltr"
    >${inLocale(language, right)}${wrong && marked}${
      Number(exponent)
        ? html`<math
            ><mo>&times;</mo><msup><mn>10</mn><mn>${power}</mn></msup></math
          >`
        : ''
    }</span
  >`;
}

export function writeNeedle(map: NavMap, isBlank: boolean) {
  const { language, surface } = map;
  const { word } = language;
  if (isBlank) return html`<section class="needle"></section>`;
  const sides = sidesOf(map);
  const exact = exactArea(sides);
  const shows = exact && !surface.look.without.has('area');
  const form = ([key, formula, area]: (typeof FORMS)[number]) => {
    const { markup, width } = typeset(formula, { language, without: new Set() });
    return html`<div class="form" part="form">
        <span>${word(key)}</span>
        ${shows ? result(language, area(sides).toExponential(DIGITS - 1), exact) : BLANK}
      </div>
      <div class="given" .style=${`--_all:${width}`}><math>${markup}</math></div>`;
  };
  return html`<section class="needle">
    <p class="caption">${word('needle')}</p>
    ${fields(map)} ${FORMS.map(form)}
    <div class="form" part="form">
      <span>${word('needleExact')}</span> ${shows ? result(language, exact, exact) : BLANK}
    </div>
    <p class="remark" role="status">${word(exact ? 'needleKey' : 'needleNone')}</p>
  </section>`;
}

/** The needle across the whole canvas, with its longest side level. */
export function paintNeedleTriangle(sketch: Sketch, map: NavMap): void {
  const { frame } = sketch;
  const sides = sidesOf(map);
  if (!exactArea(sides)) return;
  const [least, middle, most] = [0, 1, 2].sort((i, j) => sides[i] - sides[j]);
  const length = 0.72 * frame.width;
  const scale = length / sides[most];
  const short = Math.max(sides[least] * scale, LEAST_SHOWN * frame.theme.unit);
  const other = length - (short * (sides[most] - sides[middle])) / sides[least];
  // By the law of cosines, in pixels.
  const along = (length ** 2 + other ** 2 - short ** 2) / (2 * length);
  const rise = Math.sqrt(Math.max(0, other ** 2 - along ** 2));
  const fit = Math.min(1, (0.6 * frame.height) / rise);
  const tip = { x: (frame.width - length * fit) / 2.6, y: (1.15 * frame.height + rise * fit) / 2 };
  const [end, top] = [
    { x: tip.x + length * fit, y: tip.y },
    { x: tip.x + along * fit, y: tip.y - rise * fit },
  ];
  const side = (i: number, from: Point, to: Point, away: Point) =>
    sketch.side(
      `side-${NAMES[i]}` as Quantity,
      [from, to],
      `${NAMES[i]} = ${lengthText(frame, sides[i])}`,
      away,
    );
  sketch.tint(tip, end, top);
  side(most, tip, end, top);
  side(middle, tip, top, end);
  side(least, end, top, tip);
  if (short > sides[least] * scale)
    sketch.note(frame.word('notToScale'), { x: 0, y: 0 }, frame.theme.muted, 135);
}
