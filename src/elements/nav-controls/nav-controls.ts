import { html } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Simulation } from '../../api/simulation.js';
import { decimalsOf } from '../../draw/figures.js';
import { contestOf } from '../../features/games/rules/contest-of.js';
import { historyOf } from '../../features/replay/history.js';
import { SAME_TIME } from '../../geometry/tolerances.js';
import type { AddOns, Socket } from '../../runtime/element/add-ons.js';
import { PAUSE_ICON, PLAY_ICON, RESTART_ICON, toolButton } from '../../runtime/element/buttons.js';
import { Instrument } from '../../runtime/element/instrument.js';
import type { InstrumentAddOn } from '../../runtime/element/instrument.js';
import { listOf, setting } from '../../runtime/element/setting.js';
import type { Parser } from '../../runtime/element/setting.js';
import type { Shell } from '../../runtime/element/shell.js';
import { arrowOf } from '../../runtime/input/keyboard.js';
import { isEnding } from '../../runtime/world/states.js';
import type { World } from '../../runtime/world/world.js';
import { between } from '../../sim/check.js';
import { WORLD_EVENTS } from '../../sim/events.js';
import { STEPS_PER_SECOND } from '../../sim/settings.js';
import { styles } from './nav-controls.styles.js';
import { longestOf, progressText, RECORDING_RATES, scrubber, TIMELINE_WORDS } from './timeline.js';

const EVENT_NAMES = listOf(() => WORLD_EVENTS);

/** An event may also be named as the tags fire it. */
const EVENTS: Parser = {
  allowed: EVENT_NAMES.allowed,
  read: (value) => EVENT_NAMES.read(String(value).replace(/\bnav-/gi, '')),
};

const RATES = [0.1, 0.25, 0.5, 1, 2, 4, 8];

const handKeysTo = ({ roster }: World) =>
  roster.lead?.shadowRoot?.querySelector('canvas')?.focus({ preventScroll: true });

export interface ControlsAddOn extends InstrumentAddOn {
  /** For a game that is under way: a button that a slip of the thumb cannot press. */
  restartButton?(label: string, act: () => void): unknown;
  results?(sim: Simulation): unknown;
}

export type ControlsSocket = Socket<'nav-controls', NavControls, ControlsAddOn>;

/**
 * Runs, pauses, steps, steps back and resets its world, and shows the simulated time. With a finish it lists the results, and a recording can be scrubbed.
 *
 * @tag nav-controls
 * @csspart rate - The choice of speed.
 * @csspart time - The simulated time.
 * @csspart timeline - With a recording, the slider that scrubs it.
 * @csspart results - The table of results.
 * @csspart row - A craft in that table.
 */
export class NavControls extends Instrument {
  static override styles = [Instrument.styles, styles];
  /** @internal */
  static override sockets = [...Instrument.sockets, 'nav-controls'];
  static override words = {
    name: 'Simulation controls',
    run: 'Run',
    singleStep: 'One step',
    stepBack: 'One step back',
    resetWorld: 'Reset',
    rate: 'Speed of time',
    times: '{rate}×',
    timeOf: '{time} of {limit}',
    timeUp: 'Time is up.',
    ...TIMELINE_WORDS,
  };

  /** Simulated seconds to a real one. It follows the visitor's choice. */
  @setting(between(0.01, 1000)) rate = 1;
  /** The simulated seconds after which a run ends: the world pauses, and a game is over. Each level has as long. */
  @setting(between(0, 1e7)) timeLimit: number | undefined = undefined;
  /** The world events that pause it, such as `asteroid-break` or `collision-start`. */
  @setting(EVENTS) pauseOn = '';

  /** @internal */
  override readonly prominence = -2;
  /** @internal */
  override readonly showsPause = true;
  /** @internal */
  declare readonly addOns: AddOns<ControlsAddOn>;
  #stopKeepingAwake: (() => void) | undefined;
  #rateChosenBy: 'pointer' | 'key' | undefined;

  constructor() {
    super();
    this.surface.isBareText = true;
  }

  get #isTimeUp(): boolean {
    return this.timeLimit !== undefined && (this.sim?.time ?? 0) >= this.timeLimit - SAME_TIME;
  }

  protected override join(world: World, onLeave: (undo: () => void) => void): void {
    super.join(world, onLeave);
    if (this.stated.has('rate')) world.scheduler.rate = this.rate;
    onLeave(world.sim.on('change', () => this.#watchTime(world)));
    onLeave(historyOf(world).use());
    for (const type of WORLD_EVENTS)
      onLeave(
        world.sim.on(type, () => {
          if (this.pauseOn.split(' ').includes(type)) world.paused = true;
        }),
      );
    onLeave(() => {
      if (this.stated.has('rate')) world.scheduler.rate = 1;
      this.#keepAwake(world, false);
    });
    this.#watchTime(world);
  }

  protected override settingChanged(name: string): void {
    const { world } = this;
    if (world && name === 'rate') world.scheduler.rate = this.rate;
    if (world && name === 'timeLimit') this.#watchTime(world);
    super.settingChanged(name);
  }

  protected paint(): void {
    // All of it is text.
  }

  protected override shell(sim: Simulation): Shell {
    const { world, language, timeLimit } = this;
    const { word, number } = language;
    const seconds = (value: number, digits: number) =>
      word('seconds', { seconds: number(value, digits) });
    // A page takes one step to learn that nothing moves, and that is no time to show.
    const isUntouched = sim.still && !world?.paused && sim.time <= 1 / STEPS_PER_SECOND;
    const time = seconds(isUntouched ? 0 : sim.time, 2);
    const clock =
      timeLimit === undefined
        ? time
        : word('timeOf', { time, limit: seconds(timeLimit, decimalsOf(timeLimit)) });
    const recording = world && longestOf(world.playback.recordings);
    const hasButtons =
      !this.readonly && !world?.playback.frozen && !this.surface.look.without.has('buttons');
    const progress = recording ? progressText(language, recording) : clock;
    const timer = html`<span class="time ${this.#isTimeUp ? 'over' : ''}" part="time" role="timer"
      >${progress}</span
    >`;
    return {
      noControls: true,
      panel: html`<div class="bar" role="group" aria-label=${word('name')}>
          ${world && hasButtons ? this.#buttons(world) : ''}
          ${world && hasButtons && recording ? scrubber(language, recording, (to) => this.#seek(world, to)) : ''}
          ${world?.playback.isLive ? '' : timer}
        </div>
        ${this.addOns.get('results')?.(sim)}`,
    };
  }

  #buttons(world: World) {
    const { word, number } = this.language;
    const { playback, scheduler, sim } = world;
    const recording = longestOf(playback.recordings);
    const game = contestOf(sim);
    const { scene } = sim.view;
    const waitsForStart = !!scene && (scene === 'title' || isEnding(scene));
    const isHeld = playback.held || waitsForStart || !!recording?.hasEnded;
    const toggle = () => {
      if (waitsForStart) game?.start();
      else if (this.#isTimeUp || recording?.hasEnded) sim.reset();
      if (playback.held) playback.toggle();
      else if (!isHeld) world.paused = true;
    };
    const step = () => {
      world.paused = true;
      if (scene === 'title') game?.start();
      if (recording) this.#seek(world, recording.position + 1);
      else if (!this.#isTimeUp) sim.step();
    };
    const option = (rate: number) =>
      html`<option value=${rate} .selected=${live(rate === scheduler.rate)}>
        ${word('times', { rate: number(rate, decimalsOf(rate)) })}
      </option>`;
    const pauseOrRun = isHeld
      ? toolButton('run', word('run'), PLAY_ICON, toggle)
      : toolButton('pause', word('pause'), PAUSE_ICON, toggle);
    const restartButton = this.addOns.get('restartButton');
    const reset =
      restartButton && scene && !waitsForStart
        ? restartButton(word('resetWorld'), () => sim.reset())
        : toolButton('restart', word('resetWorld'), RESTART_ICON, () => sim.reset());
    if (playback.isLive) return html`${pauseOrRun} ${reset}`;
    return html`${pauseOrRun} ${this.#stepBackButton(world)}
      ${toolButton('step', word('singleStep'), 'M4 3.5v9L10 8zM12 4v8', step)} ${reset}
      <select
        part="rate"
        aria-label=${word('rate')}
        @pointerdown=${() => (this.#rateChosenBy = 'pointer')}
        @keydown=${(event: KeyboardEvent) => this.#onRateKey(world, event)}
        @change=${(event: Event) => this.#onRateChange(world, event)}
        @blur=${() => (this.#rateChosenBy = undefined)}
      >
        ${[...new Set([...(recording ? RECORDING_RATES : RATES), scheduler.rate])].sort((a, b) => a - b).map(option)}
      </select>`;
  }

  /** The arrows belong to the list only for a visitor who came to it by keyboard. */
  #onRateKey(world: World, event: KeyboardEvent): void {
    if (this.#rateChosenBy === 'pointer' && arrowOf(event)) return handKeysTo(world);
    this.#rateChosenBy = 'key';
    event.stopPropagation();
  }

  #onRateChange(world: World, { target }: Event): void {
    world.scheduler.rate = this.rate = Number((target as HTMLSelectElement).value);
    if (this.#rateChosenBy !== 'key') handKeysTo(world);
  }

  #stepBackButton(world: World) {
    const history = historyOf(world);
    if (!history.isOffered) return '';
    const act = () => {
      world.paused = true;
      history.stepBack();
    };
    const label = this.language.word('stepBack');
    return toolButton('step-back', label, 'M12 3.5v9L6 8zM4 4v8', act, !history.canStepBack);
  }

  #seek({ playback }: World, seconds: number): void {
    for (const recording of playback.recordings) recording.seek(seconds);
  }

  #watchTime(world: World): void {
    const { scene } = world.sim.view;
    const isOver = !!scene && isEnding(scene);
    // The clock must run out even if nothing moves, but not before a game has begun.
    this.#keepAwake(world, this.timeLimit !== undefined && scene !== 'title' && !isOver);
    if (!this.#isTimeUp || world.paused || isOver || scene === 'title') return;
    contestOf(world.sim)?.end();
    // A player who was through may have opened the next level.
    if (this.#isTimeUp && !world.sim.view.activity?.armed) world.paused = true;
    world.announcer.say('time', () => this.language.word('timeUp'));
  }

  #keepAwake({ sim }: World, isAwake: boolean): void {
    if (isAwake === !!this.#stopKeepingAwake) return;
    this.#stopKeepingAwake?.();
    // Set first, because asking makes a change, which comes back here.
    this.#stopKeepingAwake = isAwake ? () => undefined : undefined;
    if (isAwake) this.#stopKeepingAwake = sim.beforeStep(() => undefined);
  }
}

export default NavControls;
