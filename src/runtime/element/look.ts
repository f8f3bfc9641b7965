import { FEATURES, THEME_NAMES } from '../../draw/look.js';
import type { Feature, Look, ThemeName } from '../../draw/look.js';
import type { NavElement } from './nav-element.js';
import { listOf, readerOf, TEXT } from './setting.js';

export const LOOK_READERS = {
  theme: readerOf(THEME_NAMES),
  without: listOf(FEATURES),
  craftId: TEXT,
};
export const LOOK_ATTRIBUTES = ['theme', 'without', 'craft-id'];

/**
 * The four instruments have these as settings. A page's own instrument may use their names for
 * something else, so it has no such properties, and its attributes count only if they are sound.
 */
function askedOf(tag: NavElement, name: keyof typeof LOOK_READERS): string | undefined {
  const written = tag.getAttribute(name === 'craftId' ? 'craft-id' : name);
  const asked = tag.hasSetting(name)
    ? tag.readSetting(name)
    : written && LOOK_READERS[name].read(written);
  return (asked || undefined) as string | undefined;
}

export const craftIdOf = (tag: NavElement) => askedOf(tag, 'craftId')?.trim().replace(/^#/, '');

export function lookOf(tag: NavElement): Look {
  const own = (askedOf(tag, 'theme') ?? 'auto') as ThemeName;
  const without = askedOf(tag, 'without')?.split(' ') as Feature[] | undefined;
  return { theme: own === 'auto' ? (tag.world?.theme ?? own) : own, without: new Set(without) };
}
