import { THEME_COLORS } from '../../draw/frame.js';
import type { Theme } from '../../draw/frame.js';

/** The probe's styles put each theme colour, in order, into one of these. */
const CARRIERS = [
  'color',
  'backgroundColor',
  'borderTopColor',
  'borderRightColor',
  'borderBottomColor',
  'borderLeftColor',
  'outlineColor',
  'textDecorationColor',
] as const;

function isLight(color: string): boolean {
  const [lightness = 0, green = lightness] = color.match(/[\d.]+/g)?.map(Number) ?? [];
  if (color.startsWith('rgb')) return green > 160;
  // `lab` and `lch` count to 100, and the other spaces to 1.
  return lightness > (color.startsWith('l') ? 60 : 0.6);
}

/**
 * A page that declares a colour scheme gets that one. In one that does not, light text means a
 * dark page, and otherwise the visitor's preference decides.
 */
function schemeFor(host: Element): string {
  const { colorScheme, color } = getComputedStyle(host);
  if (colorScheme !== 'normal' || host.ownerDocument.getElementsByName('color-scheme').length)
    return '';
  return isLight(color) ? 'dark' : 'light dark';
}

/** A canvas does not know these, and would keep the colour that it had. */
const DEPENDS_ON_PAGE = /currentcolor|light-dark|var\(/i;

function colorResolver(host: Element, probe: HTMLElement): Theme['resolve'] {
  const known = new Map<string, string | undefined>();
  const compute = (color: string) => {
    if (!CSS.supports('color', color)) return undefined;
    if (!DEPENDS_ON_PAGE.test(color)) return color;
    const swatch = probe.appendChild(host.ownerDocument.createElement('i'));
    Object.assign(swatch.style, { color: getComputedStyle(host).color, backgroundColor: color });
    const resolved = getComputedStyle(swatch).backgroundColor;
    swatch.remove();
    return resolved;
  };
  return (color) => {
    if (!known.has(color)) known.set(color, compute(color));
    return known.get(color);
  };
}

/** Reads the `--nav-*` properties as the browser has resolved them on the probe. */
export function readTheme(host: Element, probe: HTMLElement): Theme {
  (probe.parentElement as HTMLElement).style.colorScheme = schemeFor(host);
  const style = getComputedStyle(probe);
  return {
    ...Object.fromEntries(THEME_COLORS.map((name, i) => [name, style[CARRIERS[i]]])),
    font: style.fontFamily,
    resolve: colorResolver(host, probe),
    forced: matchMedia('(forced-colors: active)').matches,
    reducedMotion: matchMedia('(prefers-reduced-motion)').matches,
  } as Theme;
}
