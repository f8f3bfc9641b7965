import { html } from 'lit';
import { degrees } from '../../draw/figures.js';
import type { NavMap } from '../../elements/nav-map/nav-map.js';
import { wrap } from '../../geometry/angles.js';
import { bearingFrom, distanceBetween, nearestCopy } from '../../geometry/points.js';
import type { OnLeave } from '../../runtime/element/add-ons.js';
import type { Shell } from '../../runtime/element/shell.js';
import {
  describeContact,
  describeDistance,
  describePlace,
  describePose,
} from '../../runtime/speech/descriptions.js';
import type { World } from '../../runtime/world/world.js';
import { isPowered } from '../../sim/craft/controls.js';
import type { Genre, LogLine } from './genre.js';
import { gameIn } from './rules/game-in.js';
import type { GameRules } from './rules/game-rules.js';

export const DIVE_WORDS = {
  dive: 'The dive',
  briefing:
    'The chart does not show you. Steer by coordinates, radar and the compass’s diamond to each waypoint, and face along its arrow. {stakes}',
  hits: 'The hull takes {hull} hits.',
  oneHit: 'One hit ends the dive.',
  diveHint: 'Arrows or WASD to steer, Enter for a report',
  begin: 'Dive',
  restart: 'Dive again',
  surfaced: 'Dive complete',
  sunk: 'Hull breached',
  progress: 'Waypoints {reached}/{total}',
  hull: 'Hull {left}/{hull}',
  next: 'Next: {name} at {position}',
  nextSecret: 'Next: a waypoint that is not on the chart',
  course: '{distance} away, bearing {bearing}',
  face: 'face {heading}',
  arrived: 'You are at {name}. Now turn to face {heading}',
};

/** What one blind map tells its pilot: the briefing, the next waypoint and the reports. */
export class DiveLog implements Genre {
  readonly words = {
    title: 'dive',
    won: 'surfaced',
    'game-over': 'sunk',
    start: 'begin',
    again: 'restart',
  };
  #before = { hull: 0, isUnderWay: false, hasArrived: false };
  /** The report that the visitor asked for, until the craft next sets off. */
  #shownReport = '';
  readonly #map: NavMap;
  readonly #world: World;

  constructor(map: NavMap, world: World, onLeave: OnLeave) {
    this.#map = map;
    this.#world = world;
    onLeave(world.sim.on('scene', () => (this.#shownReport = '')));
    onLeave(world.sim.on('change', () => this.#announceChanges()));
  }

  /** Without waypoints or levels, a blind map only hides the craft. */
  get game(): GameRules | undefined {
    const game = this.#map.blind ? gameIn(this.#world.sim) : undefined;
    return game?.dive?.isOn ? game : undefined;
  }

  briefing(): string {
    return this.#word('briefing');
  }

  log({ ended, hasFinish }: GameRules): LogLine[] {
    const hull: LogLine = [this.#word('hull')];
    const tally: LogLine[] = this.#world.sim.waypoints.length
      ? [[this.#word('progress')], hull]
      : [hull];
    if (ended) return tally;
    const arrival = this.#arrival();
    const next = this.#next() || (hasFinish ? this.#word('toFinish') : '');
    return [arrival ? [arrival, 'arrived'] : [next, 'next'], ...tally];
  }

  /** Everything that a pilot needs, as one announcement. */
  describe(): string {
    const { language } = this.#map;
    const { sim } = this.#world;
    const { scene = 'title', ended, levels, state } = this.game ?? {};
    if (scene === 'title') return this.briefing();
    if (scene === 'pause') return `${language.word('paused')}.`;
    const loss = this.game?.status.lives ? 'outOfIt' : 'sunk';
    const outcome = scene === 'won' ? 'surfaced' : loss;
    if (ended) return [outcome, 'progress', 'hull'].map((key) => `${this.#word(key)}.`).join(' ');
    const label = !sim.time && state && levels?.labelOf(state.level);
    const [contact] = sim.contacts;
    const near = contact ? describeContact(language, 'near', contact) : '';
    const next = this.#next(true);
    const first = label || this.#arrival();
    return `${first && `${first}. `}${describePose(language, sim)} ${next && `${next}. `}${near}`;
  }

  shell(): Shell {
    if (!this.game) return {};
    const report = this.#shownReport;
    return {
      description: this.describe(),
      hint: this.#word('diveHint'),
      overlay: report && html`<p class="note report" part="report">${report}</p>`,
    };
  }

  /** Enter asks for a report. */
  onKeyDown({ key, target }: KeyboardEvent): boolean {
    const isOnButton = (target as Element).matches('button');
    if (key !== 'Enter' || isOnButton || this.#map.readonly || !this.game?.running) return false;
    this.#shownReport = this.describe();
    this.#map.requestUpdate();
    this.#report();
    return true;
  }

  #announceChanges(): void {
    const [{ game }, before] = [this, this.#before];
    const { craft, controls } = this.#world.sim;
    const hull = game?.status.lives ?? 0;
    const isUnderWay = !!(craft.speed || controls.turn || isPowered(controls));
    const hasArrived = !!this.#arrival();
    this.#before = { hull, isUnderWay, hasArrived };
    if (isUnderWay && !before.isUnderWay) this.#shownReport = '';
    if (!game?.running) return;
    if (hull < before.hull) this.#world.announcer.say('dive', () => `${this.#word('hull')}.`);
    // Coming to rest is when a pilot without sight needs the figures.
    if ((before.isUnderWay && !isUnderWay) || (hasArrived && !before.hasArrived)) this.#report();
  }

  #report(): void {
    this.#world.announcer.say('scene', () => this.describe());
  }

  /** What to do at a waypoint that waits only for the right heading. Elsewhere, nothing. */
  #arrival(): string {
    const { waypoints, craft, view } = this.#world.sim;
    const index = waypoints.findIndex(({ reached }) => !reached);
    if (index < 0 || !this.game?.running) return '';
    const { heading, radius, secret, label: name = index + 1 } = waypoints[index];
    const distance = distanceBetween(craft, nearestCopy(view.space, craft, waypoints[index]));
    if (heading === undefined || secret || distance > radius) return '';
    const { language } = this.#map;
    return language.word('arrived', { name, heading: degrees(language, wrap(heading, 360)) });
  }

  #word(key: string): string {
    const { waypoints } = this.#world.sim;
    const { word } = this.#map.language;
    const { game } = this;
    const lives = game?.fullLivesOf(game.players[0]) ?? 0;
    return word(key, {
      reached: waypoints.filter(({ reached }) => reached).length,
      total: waypoints.length,
      left: game?.status.lives ?? 0,
      hull: lives,
      stakes: word(lives === 1 ? 'oneHit' : 'hits', { hull: lives }),
    });
  }

  /** The course is only spoken. On the screen, working it out is the game. */
  #next(withCourse = false): string {
    const { sim } = this.#world;
    const { waypoints, craft, view } = sim;
    const { language } = this.#map;
    const index = waypoints.findIndex(({ reached }) => !reached);
    if (index < 0) return '';
    const waypoint = waypoints[index];
    if (waypoint.secret) return language.word('nextSecret');
    const { heading, label: name = index + 1 } = waypoint;
    const phrases = [
      language.word('next', { name, position: describePlace(language, sim, waypoint) }),
    ];
    if (withCourse) {
      const target = nearestCopy(view.space, craft, waypoint);
      const distance = describeDistance(language, distanceBetween(craft, target));
      const bearing = degrees(language, bearingFrom(craft, target, view.space.yAxis));
      phrases.push(language.word('course', { distance, bearing }));
    }
    if (heading !== undefined)
      phrases.push(language.word('face', { heading: degrees(language, wrap(heading, 360)) }));
    return phrases.join(', ');
  }
}
