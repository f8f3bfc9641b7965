import type { Language } from '../../draw/frame.js';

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

export class Prompts {
  readonly sources = new Set<(language: Language) => Prompt | undefined>();
  /** Whether an alarm waits to be acknowledged. */
  hasAlarm = false;

  /** The urgent ones come first. */
  list(language: Language): Prompt[] {
    const all = [...this.sources].flatMap((source) => source(language) ?? []);
    return all.sort((a, b) => RANKS.indexOf(a.urgency) - RANKS.indexOf(b.urgency));
  }
}
