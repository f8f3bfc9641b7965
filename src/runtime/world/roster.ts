import type { CraftHandle } from '../../api/craft-handle.js';
import type { Language } from '../../draw/frame.js';
import type { Quantity } from '../../draw/look.js';

/** What a world knows of an instrument. */
export interface Display extends HTMLElement {
  readonly surface: {
    readonly width: number;
    readonly visible: boolean;
    readonly hasButtons: boolean;
    /** The craft that it shows and steers, unless it waits for one. */
    readonly craft: CraftHandle | undefined;
    readonly isBareText: boolean;
    readonly isUnhurried: boolean;
    dirty: boolean;
    paint(time: number): void;
  };
  readonly prominence: number;
  readonly blinks: boolean;
  readonly showsPause: boolean;
  readonly readonly: boolean;
  readonly without: string;
  readonly spokenLanguage: Language;
  requestUpdate(): void;
}

function mostProminent(displays: Display[]): Display | undefined {
  let best = displays.at(0);
  for (const display of displays) if (best && display.prominence > best.prominence) best = display;
  return best;
}

function leadOf(displays: Display[]): Display | undefined {
  const laidOut = displays.filter(({ surface }) => surface.width > 0);
  return mostProminent(laidOut.length ? laidOut : displays);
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

  get showsPause(): boolean {
    return !!this.#find((tag) => tag.showsPause);
  }

  get blinks(): boolean {
    return !!this.#find((tag) => tag.blinks);
  }

  /** The instrument that carries the world's live region, and says that it is paused. */
  get lead(): Display | undefined {
    return leadOf([...this.instruments]);
  }

  /** The instrument that carries the pause button. */
  get pauser(): Display | undefined {
    return leadOf([...this.instruments].filter(({ surface }) => surface.hasButtons));
  }

  /** The instrument that gets a craft's touch controls when no map or field takes them. */
  helmOf(craft: CraftHandle | undefined): Display | undefined {
    return mostProminent(
      [...this.instruments].filter(
        (tag) => tag.surface.craft === craft && !tag.readonly && !tag.surface.isBareText,
      ),
    );
  }

  /** The instrument that announces what is wrong with a craft. */
  speakerFor(craft: CraftHandle): Display | undefined {
    return leadOf(
      [...this.instruments].filter(({ surface }) => surface.craft === craft && !surface.isBareText),
    );
  }

  /** Whether a map or a field has a title card to press. */
  get canStartGame(): boolean {
    return !!this.#find((tag) => !tag.readonly && tag.prominence > 0);
  }

  get isReadOnly(): boolean {
    return !this.#find((tag) => !tag.readonly);
  }

  /** The craft of the instrument that has the focus. */
  get focusedCraft(): CraftHandle | undefined {
    return this.#find((tag) => tag.matches(':focus-within'))?.surface.craft;
  }

  /** What one instrument leaves for the reader to find, no other may say. */
  withholds(quantity: Quantity): boolean {
    return !!this.#find(({ without }) => without.split(' ').includes(quantity));
  }

  shows(craftId: string): boolean {
    return !!this.#find(({ surface }) => surface.craft?.id === craftId);
  }

  #find(test: (tag: Display) => boolean): Display | undefined {
    for (const tag of this.instruments) if (test(tag)) return tag;
    return undefined;
  }
}
