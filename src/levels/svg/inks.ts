import { BLACK } from '../css/color.js';
import type { Color } from '../css/color.js';
import { FILE_LIMITS } from '../file-limits.js';
import type { XmlElement } from '../xml.js';
import { hrefOf, lengthIn } from './drawing.js';
import type { Drawing, Figure } from './drawing.js';
import { diagonalOf } from './outline.js';
import type { Paint, Style } from './properties.js';

/** Paint that shows. */
export interface Ink {
  /** Its colour as `#rrggbb`, if it has one throughout. */
  hex?: string;
  /** It may have gaps, which are not worked out. */
  isPatchy?: boolean;
}

export interface Inks {
  fill?: Ink;
  stroke?: Ink;
}

export const isZero = (opacity = 1) => opacity <= 0;

export const strokeWidthOf = ({ style, viewport }: Figure) =>
  lengthIn(style['stroke-width'], diagonalOf(viewport)) ?? 1;

const colorOf = (color: Color | 'currentcolor', style: Style) =>
  color === 'currentcolor' ? (style.color ?? BLACK) : color;

/** A gradient without stops of its own takes those of the one that it refers to. */
function stopsOf(gradient: XmlElement | undefined, drawing: Drawing): XmlElement[] {
  for (let i = 0; gradient && i < FILE_LIMITS.nesting; i++) {
    const stops = gradient.children.filter(({ name }) => name === 'stop');
    if (stops.length) return stops;
    gradient = drawing.find(hrefOf(gradient));
  }
  return [];
}

const knownGradients = new WeakMap<XmlElement, Ink | undefined>();

function gradientInk(gradient: XmlElement, drawing: Drawing): Ink | undefined {
  if (knownGradients.has(gradient)) return knownGradients.get(gradient);
  const shown = stopsOf(gradient, drawing).flatMap((stop) => {
    const { style } = drawing.styleOf(stop);
    const color = colorOf(style['stop-color'] ?? BLACK, style);
    return color.isClear || isZero(style['stop-opacity']) ? [] : [color.hex];
  });
  const hex = new Set(shown).size === 1 ? shown[0] : undefined;
  return knownGradients.set(gradient, shown.length ? { hex } : undefined).get(gradient);
}

function inkOf({ url, color }: Paint, style: Style, drawing: Drawing): Ink | undefined {
  const server = url === undefined ? undefined : drawing.find(url);
  if (server?.name === 'pattern') return { isPatchy: true };
  if (server?.name.endsWith('Gradient')) return gradientInk(server, drawing);
  const plain = color === 'none' ? undefined : colorOf(color, style);
  return plain?.isClear ? undefined : plain;
}

/** What a shape is filled and stroked with, where that shows. */
export function inksOf(figure: Figure, drawing: Drawing): Inks {
  const { style, element } = figure;
  const { fill = { color: BLACK }, stroke } = style;
  const isFilled = element.name !== 'line' && !isZero(style['fill-opacity']);
  const isStroked = stroke && !isZero(style['stroke-opacity']) && strokeWidthOf(figure) > 0;
  return {
    fill: isFilled ? inkOf(fill, style, drawing) : undefined,
    stroke: isStroked ? inkOf(stroke, style, drawing) : undefined,
  };
}
