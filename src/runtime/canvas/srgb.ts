// Colours as numbers, and their contrast as WCAG 2 defines it.

/** Each from 0 to 1. */
export type Rgba = readonly [red: number, green: number, blue: number, alpha: number];

const WHITE: Rgba = [1, 1, 1, 1];
const BLACK: Rgba = [0, 0, 0, 1];

/** What the browser makes of a colour, on a swatch that has some styles and lies in a hidden element. */
export function computeColor(
  hidden: Element,
  color: string,
  styles: { color?: string; colorScheme?: string } = {},
): string {
  const swatch = hidden.appendChild(hidden.ownerDocument.createElement('i'));
  Object.assign(swatch.style, styles, { backgroundColor: color });
  const computed = getComputedStyle(swatch).backgroundColor;
  swatch.remove();
  return computed;
}

/** Reads a computed colour. The browser converts one of another space, such as `oklch()`. */
export function toRgba(hidden: Element, color: string): Rgba {
  const isBytes = color.startsWith('rgb');
  const text = isBytes ? color : computeColor(hidden, `color-mix(in srgb, ${color}, ${color})`);
  const [red, green, blue, alpha = 1] = text.match(/-?[\d.]+(e-?\d+)?/g)?.map(Number) ?? [0, 0, 0];
  const share = (value: number) => Math.min(1, Math.max(0, isBytes ? value / 255 : value));
  return [share(red), share(green), share(blue), alpha];
}

/** One colour painted over another that is opaque. */
export function over(top: Rgba, bottom: Rgba): Rgba {
  const mix = (channel: number) => top[channel] * top[3] + bottom[channel] * (1 - top[3]);
  return [mix(0), mix(1), mix(2), 1];
}

function luminanceOf([red, green, blue]: Rgba): number {
  const linear = (value: number) =>
    value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4;
  return 0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue);
}

/** From 1 to 21. */
export function contrastOf(ink: Rgba, background: Rgba): number {
  const first = luminanceOf(over(ink, background)) + 0.05;
  const second = luminanceOf(background) + 0.05;
  return Math.max(first / second, second / first);
}

export const isDark = (color: Rgba) => contrastOf(WHITE, color) > contrastOf(BLACK, color);
