import { html } from 'lit';
import type { AddOns, OnLeave } from '../../runtime/element/add-ons.js';
import type { Instrument } from '../../runtime/element/instrument.js';
import type { SceneAddOn } from '../../runtime/element/scene-instrument.js';
import type { Shell } from '../../runtime/element/shell.js';
import type { World } from '../../runtime/world/world.js';
import { card, passFocus } from './card.js';
import { GameView, spansOf } from './game-view.js';
import { raceOn } from './genre.js';
import type { Genre, GenreAddOn } from './genre.js';
import { recordsOf } from './records.js';
import { restartButton } from './restart-button.js';
import { gameIn } from './rules/game-in.js';

/** For this many ms of an ending beneath the canvas, Enter may still be meant for the game. */
const ENDING_MS = 1000;
/** A level that is begun by a press shows its label for so many seconds of play. */
const LABEL_SECONDS = 1.5;

/** The face of a world's game on a map or a field: its cards, its log and its announcements. */
export class GameScreen implements SceneAddOn {
  readonly precedence = 2;
  #endingUntil = 0;
  /** Whether this level has had its label over a world that stood still. */
  #hasShownLabel = false;
  readonly #host: Instrument;
  readonly #race: Genre;

  constructor(host: Instrument) {
    this.#host = host;
    this.#race = raceOn(host);
  }

  /** Waves are shown by the field that brought them, and a dive by its blind maps. */
  get #view(): GameView | undefined {
    const host = this.#host;
    const [{ world }, game] = [host, gameIn(host.sim)];
    if (!world || !game) return undefined;
    const own = (host.addOns as AddOns<GenreAddOn>).get('genre');
    const genre = own ?? (game.waves || game.dive?.isOn ? undefined : this.#race);
    return genre && new GameView(host, world, game, genre);
  }

  join(world: World, onLeave: OnLeave): void {
    recordsOf(world);
    onLeave(world.sim.on('level', () => (this.#hasShownLabel = world.sim.view.scene === 'level')));
    const stop = world.sim.on('scene', ({ scene }) => {
      const view = this.#view;
      if (!view) return;
      this.#endingUntil = view.genre.isOverlaid ? 0 : world.clock.now() + ENDING_MS;
      passFocus(this.#host, scene);
      world.announcer.say('scene', () => view.description);
    });
    onLeave(stop);
  }

  /** What a screen reader hears of a field before all else. */
  readonly preface = (): string => this.#view?.description ?? '';

  shell(): Shell {
    const view = this.#view;
    if (!view) return {};
    const { host, game, genre, world } = view;
    const shown = view.card(!this.#hasShownLabel && world.sim.time < LABEL_SECONDS);
    const hint = game.armed && host.steers ? { hint: view.word('gameHint') } : {};
    if (genre.isOverlaid) {
      const lines = game.scene === 'title' ? '' : spansOf(view.log);
      const overlay = html`${shown ? card(host, shown) : ''}
        <p class="status" part="status">${lines}</p>`;
      return { ...hint, overlay };
    }
    if (shown?.place === 'beside') return { ...hint, panel: card(host, shown) };
    const hasCard = shown && !(host.readonly && game.scene === 'title');
    const canRestart = game.running && !host.readonly && host.surface.hasButtons;
    const [{ label, act }] = view.actions;
    return {
      ...hint,
      overlay: hasCard ? card(host, shown) : '',
      panel: html`<div class="panel logbook">
        <p class="log" part="status">${spansOf(view.log)}</p>
        ${canRestart ? restartButton(label, act) : ''}
      </div>`,
    };
  }

  /** Enter presses a card's first button. Tells whether it used the key. */
  onKeyDown({ key, repeat, target }: KeyboardEvent): boolean {
    const view = key === 'Enter' && !(target as Element).matches('button') && this.#view;
    if (!view || this.#host.readonly || view.game.running || view.game.scene === 'level')
      return false;
    const isTooSoon = view.game.ended && view.world.clock.now() < this.#endingUntil;
    if (!repeat && !isTooSoon) view.actions[0].act();
    return true;
  }
}
