import type { Display, Roster } from '../../runtime/world/roster.js';

/** An instrument with fewer pixels than this in the window has no room there for a prompt. */
const LEAST_SHOWN = 160;

function pixelsShown(tag: Display): number {
  const { top, bottom } = tag.getBoundingClientRect();
  const height = tag.ownerDocument.defaultView?.innerHeight ?? 0;
  const shown = tag.surface.visible ? Math.min(bottom, height) - Math.max(top, 0) : 0;
  // All of a small one is enough.
  return shown > 0 && shown >= bottom - top ? Math.max(shown, LEAST_SHOWN) : shown;
}

/** Picks the instrument that repeats the urgent prompts while the leading one is out of view, as it is on a phone. */
export class StandIn {
  tag: Display | undefined;
  #listening: AbortController | undefined;
  readonly #roster: Roster;

  constructor(roster: Roster) {
    this.#roster = roster;
  }

  /** The leading instrument says whether there is anything urgent, each time that it is rendered. */
  follow(isNeeded: boolean): void {
    const view = isNeeded ? this.#roster.lead?.ownerDocument.defaultView : undefined;
    if (!view) {
      this.#listening?.abort();
      this.#listening = undefined;
      return this.#seat(undefined);
    }
    if (!this.#listening) {
      const { signal } = (this.#listening = new AbortController());
      view.addEventListener('scroll', () => this.#choose(), { signal, capture: true });
    }
    this.#choose();
  }

  #choose(): void {
    const { lead, instruments } = this.#roster;
    if (!lead) return this.follow(false);
    if (pixelsShown(lead) >= LEAST_SHOWN) return this.#seat(undefined);
    if (this.tag && instruments.has(this.tag) && pixelsShown(this.tag) >= LEAST_SHOWN) return;
    const others = [...instruments].filter((tag) => tag !== lead && !tag.surface.isBareText);
    const best = others.sort((a, b) => pixelsShown(b) - pixelsShown(a)).at(0);
    this.#seat(best && pixelsShown(best) > 0 ? best : undefined);
  }

  #seat(tag: Display | undefined): void {
    if (tag === this.tag) return;
    this.tag?.requestUpdate();
    this.tag = tag;
    tag?.requestUpdate();
  }
}
