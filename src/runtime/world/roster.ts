import type { Language } from '../../draw/frame.js';

/** What a world knows of an instrument. */
export interface Display extends HTMLElement {
  readonly surface: {
    readonly width: number;
    readonly visible: boolean;
    readonly isUnhurried: boolean;
    dirty: boolean;
    paint(time: number): void;
  };
  readonly prominence: number;
  readonly blinks: boolean;
  readonly readonly: boolean;
  readonly spokenLanguage: Language;
  requestUpdate(): void;
}

function mostProminent(displays: Display[]): Display | undefined {
  let best = displays.at(0);
  for (const display of displays) if (best && display.prominence > best.prominence) best = display;
  return best;
}

/** The tags that show a world, and which of them does what. */
export class Roster {
  readonly instruments = new Set<Display>();
  /** The world's `<nav-sim>`, if it has one. */
  host: (HTMLElement & { paused: boolean }) | undefined;

  /** Those that hear the world's events. */
  get tags(): HTMLElement[] {
    return this.host ? [...this.instruments, this.host] : [...this.instruments];
  }

  get isInPage(): boolean {
    return this.instruments.size > 0 || !!this.host?.isConnected;
  }

  /** An instrument that is on screen, if there is one. */
  get onScreen(): Display | undefined {
    return this.#find(({ surface }) => surface.visible);
  }

  /** Whether a game can be seen. Its radar alone is not enough to play by. */
  get showsScene(): boolean {
    const prominence = this.lead?.prominence;
    return !!this.#find((tag) => tag.surface.visible && tag.prominence === prominence);
  }

  get hasFocus(): boolean {
    return !!this.#find((tag) => tag.matches(':focus-within'));
  }

  get blinks(): boolean {
    return !!this.#find((tag) => tag.blinks);
  }

  /** The instrument that carries what a world needs once: its live region and pause button. */
  get lead(): Display | undefined {
    const all = [...this.instruments];
    const laidOut = all.filter(({ surface }) => surface.width > 0);
    return mostProminent(laidOut.length ? laidOut : all);
  }

  /** The instrument that gets the touch controls when no map or field takes them. */
  get helm(): Display | undefined {
    return mostProminent([...this.instruments].filter((tag) => !tag.readonly));
  }

  #find(test: (tag: Display) => boolean): Display | undefined {
    for (const tag of this.instruments) if (test(tag)) return tag;
    return undefined;
  }
}
