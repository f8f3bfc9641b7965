// The working beneath a lesson. Each step lies over blank copies of every other way that it can go,
// so that the figure keeps its height whatever the reader does.

import { html, mathml, nothing } from 'lit';
import type { WorldView } from '../../api/world-view.js';
import { compassPoint } from '../../draw/figures.js';
import type { Language } from '../../draw/frame.js';
import type { Quantity } from '../../draw/look.js';
import { isDisc } from '../../sim/obstacles/body.js';
import type { Wall } from '../../sim/obstacles/body.js';
import { printed } from './findings.js';
import type { Figures, Findings } from './findings.js';
import { linesOf, STEPS } from './steps.js';
import type { Case, Equation, Line } from './steps.js';
import { isLeftOut, TERMS } from './terms.js';
import { isTall, typeset, typesetTerm } from './typeset.js';
import type { Typesetting } from './typeset.js';

type Shape = Pick<Case, 'isLine' | 'isRound'>;

export interface Working {
  language: Language;
  steps: readonly string[];
  without: ReadonlySet<string>;
  now: Case;
  /** The kinds of obstacle that may come to be the nearest. */
  shapes: Shape[];
  /** Without them it is all blank, and only keeps room. */
  findings?: Findings;
  lit?: Quantity | undefined;
  /** The step `stability`, which has fields of its own. */
  needle(isBlank: boolean): unknown;
}

/** As wide as most figures get. */
const BLANK_VALUES = Object.fromEntries(
  ['crossings', 'test', 'end', 'direct', 'push'].map((name) => [
    name,
    name.length > 4 ? '000.0' : '00',
  ]),
);

const shapesByWalls = new WeakMap<readonly Wall[], Shape[]>();

export function shapesIn({ walls, hasAsteroidField, fleet }: WorldView): Shape[] {
  let shapes = shapesByWalls.get(walls);
  if (!shapes) {
    const kinds = new Set(walls.map((wall) => `${!isDisc(wall)} ${wall.radius > 0}`));
    shapes = [...kinds].map((kind) => ({
      isLine: kind.startsWith('true'),
      isRound: kind.endsWith('true'),
    }));
    shapesByWalls.set(walls, shapes);
  }
  const hasDiscs = hasAsteroidField || fleet.length > 1;
  return hasDiscs ? [...shapes, { isLine: false, isRound: true }] : shapes;
}

/** What a sentence's blanks are filled with. */
export function valuesOf(
  { figures, solution }: Findings,
  language: Language,
  without: ReadonlySet<string>,
) {
  const texts = Object.entries(figures).map(([name, figure]) => [
    name,
    isLeftOut(name, without) ? '?' : printed(language, figure),
  ]);
  return { ...Object.fromEntries(texts), end: (solution?.t ?? 0) < 0 ? 'A' : 'B' } as Record<
    string,
    string
  >;
}

const classOf = ({ formula, size }: Equation) =>
  `equation ${size ?? ''} ${isTall(formula) ? 'tall' : ''}`;

function blankLine(line: Line, { word }: Language) {
  if ('result' in line) return html`<div class=${classOf(line)}></div>`;
  if ('given' in line) return html`<div class="given"></div>`;
  const [kind, key] = 'note' in line ? ['remark', line.note] : ['caption', line.caption];
  return html`<p class=${kind} data-text=${word(key, BLANK_VALUES)}></p>`;
}

/** The name, the formula, the numbers and the result. */
function equation(line: Equation, letters: Typesetting, figures: Figures) {
  const { result, formula, numbers = formula } = line;
  const digits = { ...letters, figures };
  const general = typeset(['=', formula], letters);
  const worked = numbers ? typeset(['=', numbers], digits) : undefined;
  const answer = typesetTerm(result, digits, true);
  const point =
    result === 'bearing' ? `\u00a0${compassPoint(letters.language, figures.bearing.value)}` : '';
  const rest = (worked?.width ?? 0) + 2 + answer.width + point.length;
  return html`<div
    class=${classOf(line)}
    data-quantity=${TERMS[result]?.of?.[0] ?? nothing}
    .style=${`--_all:${general.width + rest};--_longer:${Math.max(general.width, rest)};--_numbers:${worked?.width ?? 1}`}
  >
    <math displaystyle="true">${typesetTerm(result, letters).markup}</math>
    <math displaystyle="true">${general.markup}</math>
    <span class="worked">
      ${worked ? html`<math displaystyle="true">${worked.markup}</math>` : ''}
      <math displaystyle="true"
        ><mo form="infix">=</mo>${answer.markup}${point && mathml`<mtext>${point}</mtext>`}</math
      >
    </span>
  </div>`;
}

function givens(names: string[], letters: Typesetting, figures: Figures) {
  const parts = names.map((name) => ({
    name,
    symbol: typesetTerm(name, letters),
    value: typesetTerm(name, { ...letters, figures }),
  }));
  const width = parts.reduce((sum, { symbol, value }) => sum + symbol.width + value.width + 4, 0);
  return html`<div class="given" .style=${`--_all:${width}`}>
    ${parts.map(
      ({ name, symbol, value }) =>
        html`<span data-quantity=${TERMS[name]?.of?.[0] ?? nothing}
          ><math>${symbol.markup}<mo>=</mo>${value.markup}</math></span
        >`,
    )}
  </div>`;
}

function writeLines(lines: Line[], { language, without, lit }: Working, findings: Findings) {
  const values = valuesOf(findings, language, without);
  const letters = { language, without, lit };
  return lines.map((line) => {
    if ('result' in line) return equation(line, letters, findings.figures);
    if ('given' in line) return givens(line.given, letters, findings.figures);
    const [kind, key] = 'note' in line ? ['remark', line.note] : ['caption', line.caption];
    return html`<p class=${kind}>${language.word(key, values)}</p>`;
  });
}

function section(name: string, working: Working) {
  const { language, steps, without, now, shapes, findings } = working;
  const step = STEPS[name];
  if (!step) return working.needle(!findings);
  const cases = step.standsAlone
    ? step.cases
    : shapes.flatMap((shape) => step.cases.map((each) => ({ ...shape, ...each })));
  const others = cases.map((each) => linesOf(name, { ...now, ...each }, steps, without));
  const distinct = new Map(others.map((lines) => [JSON.stringify(lines), lines]));
  const hasLines = findings && (step.standsAlone || findings.solution);
  if (!others.some(({ length }) => length)) return '';
  return html`<section class="stack">
    <div>${hasLines ? writeLines(linesOf(name, now, steps, without), working, findings) : ''}</div>
    ${[...distinct.values()].map(
      (lines) =>
        html`<div class="blank" aria-hidden="true">
          ${lines.map((line) => blankLine(line, language))}
        </div>`,
    )}
  </section>`;
}

export function writeWorking(working: Working) {
  const { steps, shapes, findings, language } = working;
  const needsObstacle = steps.some((name) => STEPS[name] && !STEPS[name].standsAlone);
  const isEmpty = needsObstacle && findings && !findings.solution && !shapes.length;
  return [
    isEmpty ? html`<p class="remark">${language.word('nothing')}</p>` : '',
    steps.map((name) => section(name, working)),
  ];
}
