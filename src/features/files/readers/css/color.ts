import { colord, extend } from 'colord';
import names from 'colord/plugins/names';
import { splitAt, toText } from './components.js';
import type { Component } from './components.js';
import { readFactor } from './lengths.js';

export interface Color {
  /** As `#rrggbb`, unless it is given in a space that is not converted. */
  hex?: string;
  isClear: boolean;
}

export const BLACK: Color = { hex: '#000000', isClear: false };

const OTHER_SPACES = /^(rgba?|hsla?|hwb|(ok)?l(ab|ch)|color|color-mix)$/;
const SYSTEM_COLORS = /^(canvas|window|field|button(face|border)|highlight|\w+text)$/;

/** A `color()` whose numbers mean the same in sRGB. Figma writes every colour in Display P3. */
function asRgb({ text, contents: [space, ...rest] }: Component) {
  const [[r, g, b], [a = 1] = []] = splitAt(rest, '/').map((values) => values.map(readFactor));
  const isSame = space?.text === 'srgb' || (space?.text === 'display-p3' && r === g && g === b);
  return text === 'color' && isSame ? { r: r * 255, g: g * 255, b: b * 255, a } : undefined;
}

export function readColor(each: Component): Color | undefined {
  const { kind, text, contents } = each;
  if (kind === 'function' && text === 'light-dark') return contents[0] && readColor(contents[0]);
  // Here and not at the top, so that a bundler can drop all this from a page without drawings.
  extend([names]);
  const color = colord(asRgb(each) ?? toText([each]));
  if (color.isValid()) return { hex: color.alpha(1).toHex(), isClear: color.alpha() === 0 };
  if (!(kind === 'function' ? OTHER_SPACES : SYSTEM_COLORS).test(text)) return undefined;
  const [, [alpha] = []] = splitAt(contents, '/');
  return { isClear: alpha?.number <= 0 || alpha?.text === 'none' };
}

/** The ways in which a person may write a colour: `#ffffff`, `#fff` and `white`. */
export function spellingsOf(hex: string | undefined): string[] {
  if (!hex) return [];
  extend([names]);
  return [hex, hex.replace(/^#(.)\1(.)\2(.)\3$/, '#$1$2$3'), colord(hex).toName() ?? hex];
}
