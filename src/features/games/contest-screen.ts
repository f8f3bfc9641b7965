import { html } from 'lit';
import type { CraftHandle } from '../../api/craft-handle.js';
import type { OnLeave } from '../../runtime/element/add-ons.js';
import type { Instrument } from '../../runtime/element/instrument.js';
import type { SceneAddOn } from '../../runtime/element/scene-instrument.js';
import type { Shell } from '../../runtime/element/shell.js';
import { nameInFleet } from '../../runtime/speech/descriptions.js';
import { isEnding } from '../../runtime/world/states.js';
import type { World } from '../../runtime/world/world.js';
import { card, ENDING_MS, passFocus } from './card.js';
import { describeFinish } from './news.js';
import { restartButton } from './restart-button.js';
import { contestOf } from './rules/contest-handle.js';
import type { ContestHandle } from './rules/contest-handle.js';

export const CONTEST_WORDS = {
  ready: 'Ready?',
  toFinish: 'Reach the finish.',
  toSurvive: 'Keep out of harm’s way.',
  setOff: 'Start',
  again: 'Start again',
  finished: 'Finished',
  outOfIt: 'Game over',
  livesLeft: '{name}: lives {lives}',
  underWay: '{name}: under way',
  notFinished: '{name}: did not finish',
};

/** The log lists so many players at most. */
const MOST_LISTED = 8;

/** The face of a world with a finish or with lives, on a map or a field: its title, log and ending. */
export class ContestScreen implements SceneAddOn {
  readonly precedence = 2;
  #endingUntil = 0;
  readonly #host: Instrument;

  constructor(host: Instrument) {
    this.#host = host;
  }

  get #contest(): ContestHandle | undefined {
    const { sim } = this.#host;
    return sim ? contestOf(sim) : undefined;
  }

  join(world: World, onLeave: OnLeave): void {
    const stop = world.sim.on('scene', ({ scene }) => {
      const contest = this.#contest;
      if (!contest) return;
      this.#endingUntil = world.clock.now() + ENDING_MS;
      passFocus(this.#host, scene);
      if (!isEnding(scene)) return;
      world.announcer.say('scene', () =>
        [this.#title(contest), ...this.#standings(contest)].join('. '),
      );
    });
    onLeave(stop);
  }

  shell(): Shell {
    const [host, contest] = [this.#host, this.#contest];
    if (!contest) return {};
    const { word } = host.language;
    const { scene } = contest.status;
    const standings = this.#standings(contest).map((line) => html`<span>${line}</span> `);
    const common = { scene, title: this.#title(contest), act: this.#start };
    if (isEnding(scene)) {
      const text = html`<span class="log" part="status">${standings}</span>`;
      return { panel: card(host, { ...common, text, action: word('again'), place: 'beside' }) };
    }
    const canRestart = scene === 'play' && !host.readonly && host.surface.hasButtons;
    const aim = host.sim?.view.zones.some(({ finish }) => finish) ? 'toFinish' : 'toSurvive';
    const hasTitle = scene === 'title' && !host.readonly;
    return {
      overlay: hasTitle ? card(host, { ...common, text: word(aim), action: word('setOff') }) : '',
      panel: html`<div class="panel logbook">
        <p class="log" part="status">${standings}</p>
        ${canRestart ? restartButton(word('again'), this.#start) : ''}
      </div>`,
    };
  }

  /** Enter begins, or begins again. Tells whether it used the key. */
  onKeyDown({ key, repeat, target }: KeyboardEvent): boolean {
    const { readonly, world } = this.#host;
    const scene = key === 'Enter' && this.#contest?.status.scene;
    if (!world || !scene || scene === 'play' || readonly || (target as Element).matches('button'))
      return false;
    if (!repeat && !(isEnding(scene) && world.clock.now() < this.#endingUntil)) this.#start();
    return true;
  }

  readonly #start = () => {
    const { world } = this.#host;
    this.#contest?.start();
    if (world) world.paused = false;
  };

  #title({ status: { scene } }: ContestHandle): string {
    if (!isEnding(scene)) return this.#host.language.word('ready');
    return this.#host.language.word(scene === 'won' ? 'finished' : 'outOfIt');
  }

  #standings({ players, status }: ContestHandle): string[] {
    const { language, sim } = this.#host;
    const placeOf = ({ finish }: CraftHandle) => finish?.place ?? Number.MAX_VALUE;
    const fleet = players.slice(0, MOST_LISTED).flatMap((id) => sim?.craftById(id) ?? []);
    return fleet
      .sort((a, b) => placeOf(a) - placeOf(b))
      .map((craft) => {
        const { finish, lives } = craft;
        const isAlone = players.length === 1 && !craft.options.label;
        const name = isAlone ? language.word('ownCraft') : nameInFleet(language, craft);
        if (finish) return describeFinish(language, name, finish);
        if (lives === 0 || (lives && !isEnding(status.scene)))
          return language.word('livesLeft', { name, lives });
        if (status.scene === 'title') return name;
        return language.word(isEnding(status.scene) ? 'notFinished' : 'underWay', { name });
      });
  }
}
