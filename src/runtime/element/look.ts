import { FEATURES, THEME_NAMES } from '../../draw/look.js';
import type { Feature, Look, ThemeName } from '../../draw/look.js';
import type { NavElement } from './nav-element.js';
import { listOf, readerOf } from './setting.js';

export const LOOK_READERS = { theme: readerOf(THEME_NAMES), without: listOf(FEATURES) };

/**
 * The four instruments have these as settings. A page's own instrument may use the two names for
 * something else, so it has no such properties, and its attributes count only if they are sound.
 */
function askedOf(tag: NavElement, name: keyof typeof LOOK_READERS): string | undefined {
  const asked = tag.readSetting(name) ?? LOOK_READERS[name].read(tag.getAttribute(name));
  return asked as string | undefined;
}

export function lookOf(tag: NavElement): Look {
  const own = (askedOf(tag, 'theme') ?? 'auto') as ThemeName;
  const without = (askedOf(tag, 'without') || undefined)?.split(' ') as Feature[] | undefined;
  return { theme: own === 'auto' ? (tag.world?.theme ?? own) : own, without: new Set(without) };
}
