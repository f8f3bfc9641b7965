import type { Language } from '../../draw/frame.js';
import type { Instrument } from '../../runtime/element/instrument.js';
import { perWorld } from '../../runtime/world/per-world.js';
import type { Roster } from '../../runtime/world/roster.js';
import type { World } from '../../runtime/world/world.js';
import { StandIn } from './stand-in.js';

/** A line beneath a world's leading instrument, from a tag that has no face of its own. */
export interface Prompt {
  text?: string;
  /** A length that the visitor may set. */
  field?: { name: string; label: string; value: number; set: (value: number) => void };
  button?: { name: string; label: string; act: () => void };
  /** One that has this must be seen, whichever instrument is in view. */
  urgency?: 'alarm' | 'press';
}

const RANKS = ['alarm', 'press', undefined];

class Prompts {
  readonly sources = new Set<(language: Language) => Prompt | undefined>();
  readonly #standIn: StandIn;
  readonly #roster: Roster;

  constructor({ roster, rosterListeners }: World) {
    this.#roster = roster;
    this.#standIn = new StandIn(roster);
    rosterListeners.add(() => roster.instruments.size || this.#standIn.follow(false));
  }

  /** The leading instrument has them all, with the urgent ones first. Its stand-in has only those. */
  shownOn(instrument: Instrument): Prompt[] {
    const isLead = this.#roster.lead === instrument;
    if (!isLead && this.#standIn.tag !== instrument) return [];
    const all = [...this.sources].flatMap((source) => source(instrument.language) ?? []);
    all.sort((a, b) => RANKS.indexOf(a.urgency) - RANKS.indexOf(b.urgency));
    const urgent = all.filter(({ urgency }) => urgency);
    if (!isLead) return urgent;
    this.#standIn.follow(urgent.length > 0);
    return all;
  }
}

export const promptsOf = perWorld((world) => new Prompts(world));
