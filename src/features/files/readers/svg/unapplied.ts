import type { XmlElement } from '../../../../text/xml.js';
import { describe } from '../draft.js';
import type { Report } from '../draft.js';
import type { Inks } from './inks.js';
import { lineageOf } from './walk.js';
import type { Placed } from './walk.js';

const ANIMATION = /^(set|animate|animateTransform|animateMotion)$/;
const MARKERS = ['marker', 'marker-start', 'marker-mid', 'marker-end'] as const;

/** Names an element in a message. One without a name is known by the nearest group that has one. */
export function nameOf(placed: Placed): string {
  const { name } = placed.figure.element;
  const named = [...lineageOf(placed)].find(({ id, label, parent }) => (id || label) && parent);
  if (!named) return name;
  return describe(named === placed ? name : `${name} in`, named.id || named.label);
}

const isAnimated = ({ children }: XmlElement) => children.some(({ name }) => ANIMATION.test(name));

/** Reports whatever makes a shape in the drawing differ from its walls. */
export class Unapplied {
  readonly #checked = new WeakSet<Placed>();
  readonly #report: Report;

  constructor(report: Report) {
    this.#report = report;
  }

  note(placed: Placed, what: string): void {
    this.#report(`${nameOf(placed)}: ${what} is not applied`);
  }

  /** Checks a shape that is wanted, and the groups around it. */
  check(shape: Placed, { fill, stroke }: Inks): void {
    const { style, element } = shape.figure;
    if (stroke && style['stroke-dasharray']) this.note(shape, 'the dash pattern');
    if (fill?.isPatchy || stroke?.isPatchy) {
      this.#report(`${nameOf(shape)}: its pattern or gradient is taken to have no gaps`);
    }
    const takesMarkers = /path|line|polygon/.test(element.name);
    if (takesMarkers && MARKERS.some((name) => style[name])) this.note(shape, 'the marker');
    for (const placed of lineageOf(shape)) {
      if (this.#checked.has(placed)) break;
      if (placed !== shape) this.#checked.add(placed);
      this.#checkEffects(placed);
    }
  }

  #checkEffects(placed: Placed): void {
    const { style, element, ignored = [] } = placed.figure;
    for (const what of ignored) this.#report(`${nameOf(placed)}: ignored ${what}`);
    if (style.filter) this.note(placed, 'the filter');
    if (style['offset-path']) this.note(placed, 'the offset-path');
    if (style.animation || style['animation-name'] || isAnimated(element)) {
      this.note(placed, 'the animation');
    }
  }
}
