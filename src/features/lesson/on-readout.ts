// The lesson's quantities as fields, and their colours in a sentence.

import { css, html } from 'lit';
import type { CraftHandle } from '../../api/craft-handle.js';
import { QUANTITIES } from '../../draw/look.js';
import type { ReadoutSocket } from '../../elements/collision-readout/collision-readout.js';
import { distanceBetween } from '../../geometry/points.js';
import { addOn } from '../../runtime/element/add-ons.js';
import { addFields } from '../../runtime/readings/fields.js';
import type { Field } from '../../runtime/readings/fields.js';
import { addWords } from '../../runtime/speech/language.js';
import { figureOf } from './arithmetic.js';
import { figuresOf, printed } from './findings.js';
import { solve } from './solution.js';
import type { Solution } from './solution.js';
import { spotlightOf } from './spotlight.js';

const styles = css`
  .quantity {
    border-radius: 0.2em;
    padding-inline: 0.12em;
    text-decoration: underline dotted;
    text-underline-offset: 0.2em;
    cursor: default;
  }
  .quantity.lit {
    outline: 2px solid;
    text-decoration: none;
  }
`;

const baseOf = ({ a, b }: Solution) => distanceBetween(a, b);
const heightOf = ({ p, foot }: Solution) => distanceBetween(p, foot);

/** Each with its term in the working, its true value, and the power of a length that it is. */
const FIELDS: Record<string, [term: string, value: (solution: Solution) => number, power: number]> =
  {
    'side-a': ['a', ({ p, b }) => distanceBetween(p, b), 1],
    'side-b': ['b', ({ p, a }) => distanceBetween(p, a), 1],
    'side-c': ['c', baseOf, 1],
    'semi-perimeter': [
      's',
      ({ p, a, b }) => (distanceBetween(p, a) + distanceBetween(p, b) + distanceBetween(a, b)) / 2,
      1,
    ],
    area: ['area', (solution) => (baseOf(solution) * heightOf(solution)) / 2, 2],
    height: ['h', heightOf, 1],
    factor: ['t', ({ t }) => t, 0],
    dx: ['dx', ({ p, near }) => near.x - p.x, 1],
    dy: ['dy', ({ p, near }) => near.y - p.y, 1],
  };

function fieldOf(name: string): Field {
  const [term, valueOf, power] = FIELDS[name];
  /** Only a wall makes a triangle. */
  const solutionFor = (craft: CraftHandle) => {
    const solution = craft.view.craft.located && solve(craft, []);
    return solution && (name === 'dx' || name === 'dy' || baseOf(solution) > 0) && solution;
  };
  return {
    caption: `${term}Field`,
    kind: power === 1 ? 'length' : undefined,
    value(craft) {
      const solution = solutionFor(craft);
      return solution && valueOf(solution);
    },
    figure(craft, { language, precision, unit }, world) {
      const solution = solutionFor(craft);
      if (!solution) return null;
      const [lesson] = spotlightOf(world).lessons;
      const steps = lesson?.steps.split(' ') ?? [];
      // Without that step, the working has no factor that is sure to be true.
      const isPrinted = precision === undefined && (term !== 't' || steps.includes('factor'));
      const figure = isPrinted
        ? figuresOf(solution, steps)[term]
        : figureOf(valueOf(solution), precision ?? 2);
      return [printed(language, figure), unit && ['', unit, `${unit}²`][power]];
    },
  };
}

addWords({
  aField: 'Side a',
  bField: 'Side b',
  cField: 'Side c',
  sField: 'Semi-perimeter',
  areaField: 'Area',
  hField: 'Height',
  tField: 'Factor',
  dxField: 'Δx',
  dyField: 'Δy',
});
addFields(Object.fromEntries(Object.keys(FIELDS).map((name) => [name, fieldOf(name)])));

addOn<ReadoutSocket>(
  'collision-readout',
  (readout) => ({
    decorate(name, figure) {
      const spotlight = readout.world && spotlightOf(readout.world);
      const quantity = QUANTITIES.find((each) => each === name);
      if (!quantity || !spotlight?.lessons.size) return figure;
      const { colors, lit } = spotlight;
      // It brings the figure's face with it, since its colour was chosen for that and not for the page.
      return html`<span
        class="quantity ${lit === quantity ? 'lit' : ''}"
        part="quantity"
        data-quantity=${quantity}
        tabindex="0"
        .style=${colors ? `color:${colors[quantity]};background:${colors.face}` : ''}
        @pointerover=${spotlight}
        @pointerout=${spotlight}
        @focusin=${spotlight}
        @focusout=${spotlight}
        >${figure}</span
      >`;
    },
  }),
  styles,
);
