import { html, nothing } from 'lit';
import { southOf } from '../../geometry/angles.js';
import type { Instrument } from '../../runtime/element/instrument.js';
import type { World } from '../../runtime/world/world.js';
import type { Action, Card } from './card.js';
import type { Genre, LogLine } from './genre.js';
import { recordsOf } from './records.js';
import type { GameRules } from './rules/game-rules.js';

export const spansOf = (lines: LogLine[]) =>
  lines.map(([text, name]) => html`<span part=${name ?? nothing}>${text}</span> `);

/** One moment of a game, as one instrument shows it. */
export class GameView {
  constructor(
    readonly host: Instrument,
    readonly world: World,
    readonly game: GameRules,
    readonly genre: Genre,
  ) {}

  get title(): string {
    const { scene, ended } = this.game;
    // It was ended by the clock, or by a script.
    if (scene === 'game-over' && this.game.status.lives && !this.genre.isOverlaid)
      return this.word('outOfIt');
    if (scene === 'title' || ended) return this.word(this.genre.words[scene as 'title']);
    if (scene === 'pause') return this.word('paused');
    return scene === 'wave-cleared' ? this.word('cleared') : this.#levelName;
  }

  get log(): LogLine[] {
    const { game, genre } = this;
    const score: LogLine[] = game.hasScores || game.levels ? [[this.word('score'), 'score']] : [];
    const level: LogLine[] = game.levels ? [[this.word('level'), 'level']] : [];
    if (genre.isOverlaid) return [...score, ...level, ...genre.log(game)];
    return [...genre.log(game), ...level, ...score];
  }

  get description(): string {
    const sentences = [this.title, ...this.log.map(([text]) => text)];
    return this.genre.describe?.() ?? `${sentences.filter(Boolean).join('. ')}.`;
  }

  /** The first is what Enter and the trigger do. */
  get actions(): Action[] {
    const { game, genre, world } = this;
    const { level = 1 } = game.status;
    const first = (game.levels?.first ?? 0) + 1;
    const action = (label: string, act: () => void) => ({
      label,
      act: () => {
        world.paused = false;
        act();
      },
    });
    const from = (level: number, key: string) =>
      action(this.word(key, { level }), () => game.handle.start({ level }));
    if (game.paused) return [action(this.word('resume'), () => game.handle.resume())];
    if (game.scene === 'title') {
      const reached = Math.min(recordsOf(world).level, game.levels?.count ?? 1);
      return [from(level, genre.words.start), ...(reached > level ? [from(reached, 'goOn')] : [])];
    }
    const again = from(first, genre.words.again);
    return game.scene === 'game-over' && level > first ? [from(level, 'goOn'), again] : [again];
  }

  get #levelName(): string {
    const { levels, state } = this.game;
    return levels ? (levels.labelOf(state.level) ?? this.word('level')) : '';
  }

  card(showsLabel: boolean): Card | undefined {
    const { game, genre, title } = this;
    const { scene } = game;
    if (scene === 'wave-cleared')
      return { scene, title, text: this.word('score'), place: 'passing' };
    if (scene === 'level' || (scene === 'play' && showsLabel && title)) {
      const text = title === this.word('level') ? '' : this.word('level');
      // The craft can be seen through it, but the lines of a chart would cross its words.
      return { scene: 'level', title, text, place: genre.isOverlaid ? 'passing' : 'high' };
    }
    if (scene === 'play') return undefined;
    const common = { scene, title, actions: this.actions };
    if (game.paused) return { ...common, text: '', place: this.#awayFromCraft };
    const { best, last } = recordsOf(this.world);
    const isScored = game.hasScores || !!game.levels;
    if (scene === 'title') {
      const records = [
        ...(last === undefined ? [] : ['last']),
        ...(best || last !== undefined ? ['best'] : []),
      ];
      const text = [
        genre.briefing(game),
        ...(isScored ? records : []).map((key) => `${this.word(key)}.`),
      ];
      const label = game.levels?.labelOf(game.state.level);
      const level = game.levels && [this.word('level'), label].filter(Boolean).join(': ');
      const note = level && html`<p class="log" part="level">${level}</p>`;
      return { ...common, text: text.join(' '), note };
    }
    // Who won must be said, whatever the page has put in the card's slot.
    const players = game.players.length > 1 ? genre.log(game) : undefined;
    const note = players && html`<span class="log" part="status">${spansOf(players)}</span>`;
    const score = isScored ? `${this.word('score')}. ${this.word('best')}.` : '';
    if (genre.isOverlaid) return { ...common, text: score, note };
    const log = html`<span class="log" part="status"
      ><span hidden>${title}</span> ${spansOf(genre.log(game))} <span>${score}</span></span
    >`;
    return { ...common, text: players ? score : log, note, place: 'beside' };
  }

  word(key: string, values?: object): string {
    const { best, last = 0 } = recordsOf(this.world);
    const { status, levels } = this.game;
    const known = { level: 1, ...status, levels: levels?.count ?? 1, best, last };
    return this.host.language.word(key, { ...known, ...values });
  }

  get #awayFromCraft(): Card['place'] {
    if (!this.genre.isOverlaid) return 'low';
    const { craft, settings } = this.world.sim;
    const isLow = (craft.y - settings.top - settings.height / 2) * southOf(settings.yAxis) > 0;
    return isLow ? 'high' : 'low';
  }
}
