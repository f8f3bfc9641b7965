import { THEME_COLORS, USUAL_FONT_SIZE } from '../../draw/frame.js';
import type { Theme } from '../../draw/frame.js';
import { MANNERS } from '../../draw/look.js';
import type { Look } from '../../draw/look.js';
import { settleFace } from './face.js';
import type { Colors } from './face.js';
import { computeColor } from './srgb.js';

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

/** A canvas may not know these, and would keep the colour that it had. */
const DEPENDS_ON_PAGE = /currentcolor|light-dark|var\(|color-mix|\(from /i;

function colorResolver(host: Element, probe: HTMLElement): Theme['resolve'] {
  const known = new Map<string, string | undefined>();
  const compute = (color: string) => {
    if (!CSS.supports('color', color)) return undefined;
    if (!DEPENDS_ON_PAGE.test(color)) return color;
    return computeColor(probe, color, { color: getComputedStyle(host).color });
  };
  return (color) => {
    if (!known.has(color)) known.set(color, compute(color));
    return known.get(color);
  };
}

const pixelsOf = (length: string) => Math.max(0, parseFloat(length.replace('calc(', '')) || 0);

function colorsOn(probe: HTMLElement): Colors {
  // The transitions are only there to tell of a change, and would hold back the new values.
  for (const transition of probe.getAnimations()) transition.finish();
  const style = getComputedStyle(probe);
  return Object.fromEntries(THEME_COLORS.map((color, i) => [color, style[CARRIERS[i]]])) as Colors;
}

/** Reads the `--nav-*` properties as the browser has resolved them on the probe. */
export function readTheme(host: Element, frame: HTMLElement, look: Look): Theme {
  const probe = frame.querySelector('.theme') as HTMLElement;
  const { colors, clear } = settleFace(host, probe, look, (scheme) => {
    frame.style.colorScheme = scheme;
    return colorsOn(probe);
  });
  const style = getComputedStyle(probe);
  const forced = matchMedia('(forced-colors: active)').matches;
  const name = forced ? 'auto' : look.theme;
  const unit = parseFloat(style.textIndent) / USUAL_FONT_SIZE || 1;
  const read: Theme = {
    ...colors,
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
