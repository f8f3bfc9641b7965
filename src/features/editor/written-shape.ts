// A shape as its attribute holds it. Every change keeps the text of what it does not touch.

import svgpath from 'svgpath';
import type { Point } from '../../geometry/space.js';
import type { ShapeName } from '../../text/shape-names.js';
import { formatNumbers, plain, TOKEN } from '../../text/shape-text.js';

export interface WrittenShape {
  form: ShapeName;
  text: string;
}

/** Drops the noise that sums leave, so that 0.1 + 0.2 is written 0.3. */
export const tidy = (number: number) => Number(Number(number.toFixed(9)).toPrecision(13)) + 0;

const tokensOf = (text: string) => [...plain(text).matchAll(TOKEN)];
const numbersOf = (text: string) => tokensOf(text).map((token) => Number(token[1]));

/** Replaces the numbers in a text. Unchanged numbers and separators keep their spelling. */
function respell(text: string, numbers: number[]): string {
  const old = numbersOf(text);
  let [result, done] = ['', 0];
  tokensOf(text).forEach(({ 0: word, index }, i) => {
    if (numbers[i] === old[i]) return;
    // A minus sign may have been the only separator.
    const gap = /[\w.]/.test(text[index - 1] ?? '') ? ' ' : '';
    result += `${text.slice(done, index)}${gap}${tidy(numbers[i])}`;
    done = index + word.length;
  });
  return result + text.slice(done);
}

export const writeShape = (form: ShapeName, numbers: number[]): WrittenShape => ({
  form,
  text: formatNumbers(numbers.map(tidy)),
});

function pointsOf(numbers: number[]): Point[] {
  return numbers.flatMap((x, i) => (i % 2 ? [] : { x, y: numbers[i + 1] }));
}

export const rectBetween = (a: Point, b: Point) => [
  Math.min(a.x, b.x),
  Math.min(a.y, b.y),
  tidy(Math.abs(a.x - b.x)),
  tidy(Math.abs(a.y - b.y)),
];

/** A path's commands, each with the point that it ends at as its last two numbers. */
function commandsOf(text: string): (string | number)[][] {
  const commands: (string | number)[][] = [];
  svgpath(plain(text))
    .abs()
    .iterate(([name, ...numbers], _, x, y) => {
      if (name === 'H') commands.push(['L', numbers[0] as number, y]);
      else if (name === 'V') commands.push(['L', x, numbers[0] as number]);
      else commands.push([name, ...numbers]);
    });
  return commands;
}

const hasEnd = (command: unknown[]) => command.length > 2;

/** A shape's control points. A circle has its centre, then a point on its rim. */
export function cornersOf({ form, text }: WrittenShape): Point[] {
  if (form === 'path')
    return pointsOf(
      commandsOf(text)
        .filter(hasEnd)
        .flatMap((command) => command.slice(-2) as number[]),
    );
  const numbers = numbersOf(text);
  const [x, y, width, height] = numbers;
  if (form === 'circle') return pointsOf([x, y, x + width, y]);
  if (form !== 'rect') return pointsOf(numbers);
  return pointsOf([x, y, x + width, y, x + width, y + height, x, y + height]);
}

export function shifted({ form, text }: WrittenShape, by: Point): WrittenShape {
  if (!by.x && !by.y) return { form, text };
  if (form === 'path')
    return { form, text: svgpath(plain(text)).translate(by.x, by.y).round(9).toString() };
  const hasSize = form === 'rect' || form === 'circle';
  const shift = (number: number, i: number) =>
    hasSize && i > 1 ? number : number + (i % 2 ? by.y : by.x);
  return { form, text: respell(text, numbersOf(text).map(shift)) };
}

/** A rectangle stays a rectangle, and a circle a circle. `round` shortens a radius. */
export function withCorner(
  written: WrittenShape,
  index: number,
  to: Point,
  round: (length: number) => number,
): WrittenShape {
  const { form, text } = written;
  if (form === 'path') {
    const commands = commandsOf(text);
    commands.filter(hasEnd)[index].splice(-2, 2, to.x, to.y);
    const write = ([name, ...numbers]: (string | number)[]) =>
      name + (numbers as number[]).map(tidy).join(' ');
    return { form, text: commands.map(write).join(' ') };
  }
  let numbers = numbersOf(text);
  if (form === 'rect') numbers = rectBetween(cornersOf(written)[(index + 2) % 4], to);
  else if (form === 'circle' && index)
    numbers[2] = round(Math.hypot(to.x - numbers[0], to.y - numbers[1]));
  else numbers.splice(2 * index, 2, to.x, to.y);
  return { form, text: respell(text, numbers) };
}

const FEWEST_CORNERS: Partial<Record<ShapeName, number>> = { line: 2, polyline: 2, polygon: 3 };

/** Undefined if the shape has no corner to spare. */
export function withoutCorner(
  { form, text }: WrittenShape,
  index: number,
): WrittenShape | undefined {
  const tokens = tokensOf(text);
  if (tokens.length <= 2 * (FEWEST_CORNERS[form] ?? Infinity)) return undefined;
  const endOf = (i: number) => tokens[i].index + tokens[i][0].length;
  // From number to number, so that brackets round the pairs stay paired.
  const [from, to] = index
    ? [endOf(2 * index - 1), endOf(2 * index + 1)]
    : [tokens[0].index, tokens[2].index];
  return { form, text: text.slice(0, from) + text.slice(to) };
}

/** Adds a corner after `index`. Undefined for a form that is not a list of corners. */
export function withNewCorner(
  { form, text }: WrittenShape,
  index: number,
  { x, y }: Point,
): WrittenShape | undefined {
  if (!FEWEST_CORNERS[form]) return undefined;
  const { 0: word, index: start } = tokensOf(text)[2 * index + 1];
  const at = start + word.length;
  return {
    form: form === 'line' ? 'polyline' : form,
    text: `${text.slice(0, at)} ${tidy(x)},${tidy(y)}${text.slice(at)}`,
  };
}
