import type { Language } from '../../draw/frame.js';

/** A line beneath a world's leading instrument, from a tag that has no face of its own. */
export interface Prompt {
  text?: string;
  button?: { name: string; label: string; act: () => void };
  isAlarm?: boolean;
}

export class Prompts {
  readonly sources = new Set<(language: Language) => Prompt | undefined>();
  /** Whether an alarm waits to be acknowledged. */
  hasAlarm = false;

  /** Alarms come first. */
  list(language: Language): Prompt[] {
    const all = [...this.sources].flatMap((source) => source(language) ?? []);
    return all.sort((a, b) => Number(!a.isAlarm) - Number(!b.isAlarm));
  }
}
