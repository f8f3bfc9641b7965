// What makes a tag ask for a feature. Each works on a tag that is not defined yet, too.

import type { Simulation } from '../api/simulation.js';

/** It gives the attribute that asks, or any other truthy value if none does. */
export type Trigger = (tag: Element) => unknown;

type Defined = Element & {
  sim?: Simulation | null;
  surface?: { showsPad: boolean };
  hasStrangers?: boolean;
};

const OFF: unknown[] = [undefined, null, false, 'none'];

/** The tag has this setting on or, given a word, has that among its values. */
export const has =
  (tagName: string, attribute: string, word?: string): Trigger =>
  (tag) => {
    if (tagName !== '*' && tagName !== tag.localName) return false;
    const property = attribute.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase());
    const value: unknown = Reflect.get(tag, property) ?? tag.getAttribute(attribute);
    const isOn = word
      ? String(value)
          .toLowerCase()
          .split(/[\s,;]+/)
          .includes(word)
      : !OFF.includes(value);
    return isOn && attribute;
  };

/** The tag shows a world that has something, which a script may have put there. */
export const inWorld =
  (test: (sim: Simulation) => unknown): Trigger =>
  ({ sim, surface }: Defined) =>
    !!(surface && sim && test(sim));

export const showsTouchPad: Trigger = ({ surface }: Defined) =>
  surface?.showsPad || matchMedia('(pointer: coarse)').matches;

/** The tag has attributes or children that it does not know, which may be slips. */
export const hasStrangers: Trigger = (tag: Defined) => tag.hasStrangers;

export const hasPoster: Trigger = (tag) => tag.querySelector(':scope>[slot=poster]');
