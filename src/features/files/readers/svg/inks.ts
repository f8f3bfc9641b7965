import { FILE_LIMITS } from '../../../../text/file-limits.js';
import type { XmlElement } from '../../../../text/xml.js';
import { BLACK } from '../css/color.js';
import type { Color } from '../css/color.js';
import { hrefOf, lengthIn } from './drawing.js';
import type { Drawing, DrawnElement } from './drawing.js';
import { diagonalOf } from './outline.js';
import { boxOf } from './placement.js';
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

export const SIDES = ['fill', 'stroke'] as const;

export const isZero = (opacity = 1) => opacity <= 0;

export const strokeWidthOf = ({ style, viewport }: DrawnElement) =>
  lengthIn(style['stroke-width'], diagonalOf(viewport)) ?? 1;

const colorOf = (color: Color | 'currentcolor', style: Style) =>
  color === 'currentcolor' ? (style.color ?? BLACK) : color;

/** A gradient and those that it refers to, from which it takes whatever it does not state. */
function chainOf(gradient: XmlElement | undefined, drawing: Drawing): XmlElement[] {
  const chain = [];
  for (
    ;
    gradient && chain.length < FILE_LIMITS.nesting;
    gradient = drawing.find(hrefOf(gradient))
  ) {
    chain.push(gradient);
  }
  return chain;
}

const stopsOf = ({ children }: XmlElement) => children.filter(({ name }) => name === 'stop');

/** A gradient that is laid out by the box of a level or upright line has nothing to span. */
function hasNoRoom(gradient: XmlElement, figure: DrawnElement, drawing: Drawing): boolean {
  const stating = chainOf(gradient, drawing).find(({ attributes }) => attributes.gradientUnits);
  if (stating?.attributes.gradientUnits === 'userSpaceOnUse') return false;
  const { width, height } = boxOf(figure);
  return width * height === 0;
}

const knownGradients = new WeakMap<XmlElement, Ink | undefined>();

function gradientInk(gradient: XmlElement, drawing: Drawing): Ink | undefined {
  if (knownGradients.has(gradient)) return knownGradients.get(gradient);
  const stops =
    chainOf(gradient, drawing)
      .map(stopsOf)
      .find(({ length }) => length) ?? [];
  const shown = stops.flatMap((stop) => {
    const { style } = drawing.styleOf(stop);
    const color = colorOf(style['stop-color'] ?? BLACK, style);
    return color.isClear || isZero(style['stop-opacity']) ? [] : [color.hex];
  });
  const hex = new Set(shown).size === 1 ? shown[0] : undefined;
  const ink = shown.length ? { hex, isPatchy: shown.length < stops.length } : undefined;
  knownGradients.set(gradient, ink);
  return ink;
}

function inkOf({ url, color }: Paint, figure: DrawnElement, drawing: Drawing): Ink | undefined {
  const server = url === undefined ? undefined : drawing.find(url);
  if (server?.name === 'pattern') return { isPatchy: true };
  if (server?.name.endsWith('Gradient') && !hasNoRoom(server, figure, drawing))
    return gradientInk(server, drawing);
  const plain = color === 'none' ? undefined : colorOf(color, figure.style);
  return plain?.isClear ? undefined : plain;
}

/** What a shape is filled and stroked with, where that shows. */
export function inksOf(figure: DrawnElement, drawing: Drawing): Inks {
  const { style, element } = figure;
  const { fill = { color: BLACK }, stroke } = style;
  const isFilled = element.name !== 'line' && !isZero(style['fill-opacity']);
  const isStroked = stroke && !isZero(style['stroke-opacity']) && strokeWidthOf(figure) > 0;
  return {
    fill: isFilled ? inkOf(fill, figure, drawing) : undefined,
    stroke: isStroked ? inkOf(stroke, figure, drawing) : undefined,
  };
}
