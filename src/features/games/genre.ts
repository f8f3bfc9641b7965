import type { CraftHandle } from '../../api/craft-handle.js';
import type { AddOn } from '../../runtime/element/add-ons.js';
import type { Instrument } from '../../runtime/element/instrument.js';
import { nameInFleet } from '../../runtime/speech/descriptions.js';
import { describeFinish } from './news.js';
import type { GameRules } from './rules/game-rules.js';

/** One line of a game's log, with the name of its part or class. */
export type LogLine = [text: string, name?: string];

/** How an instrument words its world's game. */
export interface Genre {
  /** The keys of the words for three cards' titles, and for the two buttons. */
  readonly words: Record<'title' | 'won' | 'game-over' | 'start' | 'again', string>;
  /** Whether the log and the ending lie on the canvas, and not beneath it. */
  readonly isOverlaid?: boolean;
  briefing(game: GameRules): string;
  log(game: GameRules): LogLine[];
  /** Without this, the card's title and the log are announced. */
  describe?(): string;
}

export interface GenreAddOn extends AddOn {
  readonly genre?: Genre | undefined;
}

/** The log lists so many players at most. */
const MOST_LISTED = 8;

export const byPlace = (a: CraftHandle, b: CraftHandle) =>
  (a.finish?.place ?? Number.MAX_VALUE) - (b.finish?.place ?? Number.MAX_VALUE);

export function describePlayers({ language, sim }: Instrument, game: GameRules): LogLine[] {
  const { players, ended, scene } = game;
  const describe = (craft: CraftHandle) => {
    const { finish, lives } = craft;
    const isAlone = players.length === 1 && !craft.options.label;
    const name = isAlone ? language.word('ownCraft') : nameInFleet(language, craft);
    if (finish) return describeFinish(language, name, finish);
    if (lives === 0 || (lives && (!ended || !game.hasFinish)))
      return language.word('livesLeft', { name, lives });
    if (scene === 'title' || (scene === 'won' && !game.hasFinish)) return name;
    return language.word(ended ? 'notFinished' : 'underWay', { name });
  };
  const fleet = players.slice(0, MOST_LISTED).flatMap(({ id }) => sim?.craftById(id) ?? []);
  return fleet.sort(byPlace).map((craft) => [describe(craft)]);
}

/** For a game with no waves and no dive. */
export const raceOn = (host: Instrument): Genre => ({
  words: {
    title: 'ready',
    won: 'finished',
    'game-over': 'outOfIt',
    start: 'setOff',
    again: 'again',
  },
  briefing({ hasFinish, hasScores }) {
    if (hasFinish) return host.language.word('toFinish');
    return host.language.word(hasScores ? 'toClear' : 'toSurvive');
  },
  log: (game) => describePlayers(host, game),
});
