import { THEME_COLORS, USUAL_FONT_SIZE } from '../../draw/frame.js';
import type { Theme } from '../../draw/frame.js';
import { MANNERS } from '../../draw/look.js';
import type { Look } from '../../draw/look.js';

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
  'caretColor',
  'columnRuleColor',
  'floodColor',
  'fill',
  'stroke',
] as const;

function isLight(color: string): boolean {
  const [lightness = 0, green = lightness] = color.match(/[\d.]+/g)?.map(Number) ?? [];
  if (color.startsWith('rgb')) return green > 160;
  // `lab` and `lch` count to 100, and the other spaces to 1.
  return lightness > (color.startsWith('l') ? 60 : 0.6);
}

/**
 * A page that declares a colour scheme gets that one. In one that does not, light text means a
 * dark page, and otherwise the visitor's preference decides. An instrument with no frame has no
 * face of its own, so it must go by the page alone.
 */
function schemeFor(host: Element, isBare: boolean): string {
  const { colorScheme, color } = getComputedStyle(host);
  if (colorScheme !== 'normal' || host.ownerDocument.getElementsByName('color-scheme').length)
    return '';
  if (isLight(color)) return 'dark';
  return isBare ? 'light' : 'light dark';
}

/** A canvas may not know these, and would keep the colour that it had. */
const DEPENDS_ON_PAGE = /currentcolor|light-dark|var\(|color-mix|\(from /i;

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

const pixelsOf = (length: string) => Math.max(0, parseFloat(length.replace('calc(', '')) || 0);

/** Reads the `--nav-*` properties as the browser has resolved them on the probe. */
export function readTheme(host: Element, frame: HTMLElement, { theme, without }: Look): Theme {
  const probe = frame.querySelector('.theme') as HTMLElement;
  const isBare = without.has('frame');
  frame.style.colorScheme = schemeFor(host, isBare);
  // The transitions are only there to tell of a change, and would hold back the new values.
  for (const transition of probe.getAnimations()) transition.finish();
  const style = getComputedStyle(probe);
  const forced = matchMedia('(forced-colors: active)').matches;
  // A theme whose ink would be lost on this page keeps its face. Dim red needs its black on any.
  const clear =
    isBare &&
    theme !== 'night' &&
    isLight(style.backgroundColor) !== isLight(getComputedStyle(host).color);
  const name = forced ? 'auto' : theme;
  const colors = THEME_COLORS.map((color, i) => [color, style[CARRIERS[i]]]);
  const unit = parseFloat(style.textIndent) / USUAL_FONT_SIZE || 1;
  const read: Theme = {
    ...Object.fromEntries(colors),
    name,
    font: style.fontFamily,
    fontSize: parseFloat(style.fontSize),
    // Lines that grew as fast as the text would look heavy.
    lineWidth: pixelsOf(style.strokeWidth) || MANNERS[name].weight * Math.max(1, unit ** 0.75),
    glow: forced ? 0 : pixelsOf(style.strokeDashoffset),
    unit,
    clear,
    resolve: colorResolver(host, probe),
    forced,
    reducedMotion: matchMedia('(prefers-reduced-motion)').matches,
  };
  frame.toggleAttribute('data-clear', clear);
  return read;
}
