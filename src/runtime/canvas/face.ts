// Decides whether an instrument is light or dark, and whether a bare one can do without its face.

import type { THEME_COLORS } from '../../draw/frame.js';
import type { Look } from '../../draw/look.js';
import { backgroundBehind } from './page-background.js';
import { contrastOf, isDark, over, toRgba } from './srgb.js';
import type { Rgba } from './srgb.js';

export type Colors = Record<(typeof THEME_COLORS)[number], string>;

/** The contrast that WCAG's level AA asks of text, and of the lines of a drawing. */
const TEXT = 4.5;
const LINES = 3;
const INKS: [keyof Colors, number][] = [
  ['foreground', TEXT],
  ['muted', TEXT],
  ['accent', TEXT],
  ['alert', TEXT],
  ['construction', TEXT],
  ['measure', TEXT],
  ['wall', LINES],
  ['craft', LINES],
  ['contact', LINES],
];
/** A page's own ink may be weak on the face too. Then it is enough to keep this share of that contrast. */
const NEARLY = 0.9;

const schemeOn = (color: Rgba) => (isDark(color) ? 'dark' : 'light');

const declaresScheme = (host: Element) =>
  getComputedStyle(host).colorScheme !== 'normal' ||
  host.ownerDocument.getElementsByName('color-scheme').length > 0;

function hasOwnScheme(host: Element): boolean {
  const { parentElement } = host;
  return (
    !!parentElement &&
    getComputedStyle(host).colorScheme !== getComputedStyle(parentElement).colorScheme
  );
}

/** `useScheme` gives the instrument a `color-scheme`, or with none the page's, and reads its colours. */
export function settleFace(
  host: Element,
  probe: Element,
  { theme, without }: Look,
  useScheme: (scheme: string) => Colors,
): { colors: Colors; clear: boolean } {
  const read = (color: string) => toRgba(probe, color);
  const style = getComputedStyle(host);
  const page = backgroundBehind(host, probe);
  const [behind] = page.colors;
  const isBare = without.has('frame');
  const hasOwnFace = style.getPropertyValue('--nav-background') !== '';
  // Where the background cannot be told, light text means a dark one.
  const isPageDark = page.isCertain ? isDark(behind) : !isDark(read(style.color));

  const chooseScheme = () => {
    if (hasOwnScheme(host)) return '';
    const pageScheme = isPageDark ? 'dark' : 'light';
    const undeclared = isPageDark ? 'dark' : 'light dark';
    const usual = declaresScheme(host) ? '' : undeclared;
    if (!hasOwnFace) return isBare ? pageScheme : usual;
    const face = read(useScheme(usual).background);
    return face[3] ? schemeOn(over(face, behind)) : pageScheme;
  };
  const colors = useScheme(chooseScheme());

  const face = over(read(colors.background), behind);
  const readsOnPage = ([name, needed]: (typeof INKS)[number]) => {
    const ink = read(colors[name]);
    const enough = Math.min(needed, NEARLY * contrastOf(ink, face));
    return page.colors.every((color) => contrastOf(ink, color) >= enough);
  };
  // Dim red needs its black on any page.
  const mayBeClear = isBare && theme !== 'night';
  return {
    colors,
    clear: mayBeClear && (hasOwnFace || (page.isCertain && INKS.every(readsOnPage))),
  };
}
