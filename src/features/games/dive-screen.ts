import { html } from 'lit';
import { degrees } from '../../draw/figures.js';
import type { MapHost } from '../../elements/nav-map/tools/map-host.js';
import { wrap } from '../../geometry/angles.js';
import { bearingFrom, distanceBetween, nearestCopy } from '../../geometry/points.js';
import type { Shell, Tool } from '../../runtime/element/shell.js';
import {
  describeContact,
  describeDistance,
  describePlace,
  describePose,
} from '../../runtime/speech/descriptions.js';
import { isEnding } from '../../runtime/world/states.js';
import type { World } from '../../runtime/world/world.js';
import { card, ENDING_MS, passFocus } from './card.js';
import { restartButton } from './restart-button.js';
import type { Dive, DiveHandle } from './rules/dive.js';
import { diveOf } from './shared-dive.js';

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

/** The face of a world's dive on one map: its briefing, its reports and its ending. */
export class DiveTool implements Tool {
  readonly handle: DiveHandle;
  readonly #dive: Dive;
  readonly #stops: (() => void)[];
  #hull: number;
  #wasUnderWay = false;
  #wasArrived = false;
  /** The report that the visitor asked for, until the craft next sets off. */
  #shownReport = '';
  #endingUntil = 0;
  readonly #map: MapHost;
  readonly #world: World;

  /** `onBegin` runs whenever a dive begins, or a new level is ready for one. */
  constructor(map: MapHost, world: World, lives: number | undefined, onBegin: () => void) {
    this.#map = map;
    this.#world = world;
    const dive = diveOf(world).acquire(this, lives);
    this.#dive = dive;
    this.handle = {
      get status() {
        return dive.status;
      },
      start: this.#start,
    };
    this.#hull = this.#dive.hull;
    this.#stops = [
      world.sim.on('scene', ({ scene }) => {
        if (!isEnding(scene)) onBegin();
        this.#shownReport = '';
        this.#endingUntil = world.clock.now() + ENDING_MS;
        passFocus(map, scene);
        this.#report();
      }),
      world.sim.on('change', () => this.#announceChanges()),
    ];
  }

  get ended(): boolean {
    return this.#dive.ended;
  }

  /** Without waypoints, a blind map only hides the craft. */
  get #isGame(): boolean {
    return this.#world.sim.waypoints.length > 0;
  }

  setLives(lives: number | undefined): void {
    diveOf(this.#world).acquire(this, lives);
  }

  leave(mayReturn: boolean): void {
    for (const stop of this.#stops) stop();
    diveOf(this.#world).release(this, mayReturn);
  }

  shell(): Shell {
    if (!this.#isGame) return {};
    return {
      description: this.#describe(),
      hint: this.#word('diveHint'),
      overlay: this.#overlay(),
      panel: this.ended ? this.#ending() : this.#log(),
    };
  }

  /** Enter begins, reports or begins again. */
  onKeyDown({ key, repeat, target }: KeyboardEvent): boolean {
    const isOnButton = (target as Element).matches('button');
    if (key !== 'Enter' || isOnButton || this.#map.readonly || !this.#isGame) return false;
    const now = this.#world.clock.now();
    if (this.#dive.scene === 'play') {
      this.#shownReport = this.#describe();
      this.#map.requestUpdate();
      this.#report();
    } else if (!repeat && !(this.ended && now < this.#endingUntil)) this.#start();
    return true;
  }

  readonly #start = () => {
    this.#world.paused = false;
    this.#dive.start();
  };

  #announceChanges(): void {
    const { hull, underWay, ended } = this.#dive;
    const wasHit = hull < this.#hull;
    // Coming to rest is when a pilot without sight needs the figures.
    const cameToRest = this.#wasUnderWay && !underWay;
    const isArrived = Boolean(this.#arrival());
    const hasJustArrived = isArrived && !this.#wasArrived;
    if (underWay && !this.#wasUnderWay) this.#shownReport = '';
    this.#hull = hull;
    this.#wasUnderWay = underWay;
    this.#wasArrived = isArrived;
    if (ended) return;
    if (wasHit) this.#world.announcer.say('dive', () => `${this.#word('hull')}.`);
    if (cameToRest || hasJustArrived) this.#report();
  }

  #report(): void {
    this.#world.announcer.say('report', () => this.#describe());
  }

  /** Everything that a pilot needs, as one announcement. */
  #describe(): string {
    const { language } = this.#map;
    const { sim } = this.#world;
    if (this.#dive.scene === 'title') return this.#word('briefing');
    if (this.ended) return `${this.#outcome()}. ${this.#word('progress')}. ${this.#word('hull')}.`;
    const [contact] = sim.contacts;
    const near = contact ? describeContact(language, 'near', contact) : '';
    const arrival = this.#arrival();
    return `${arrival && `${arrival}. `}${describePose(language, sim)} ${this.#next(true)}. ${near}`;
  }

  #overlay() {
    if (this.#shownReport)
      return html`<p class="note report" part="report">${this.#shownReport}</p>`;
    if (this.#dive.scene !== 'title' || this.#map.readonly) return '';
    const [title, text, action] = ['dive', 'briefing', 'begin'].map((key) => this.#word(key));
    return card(this.#map, { scene: 'title', title, text, action, act: this.#start });
  }

  #tally() {
    return html`<span>${this.#word('progress')}</span> <span>${this.#word('hull')}</span>`;
  }

  #log() {
    const { readonly, surface } = this.#map;
    const arrival = this.#arrival();
    const canRestart = this.#dive.scene === 'play' && !readonly && surface.hasButtons;
    return html`<div class="panel logbook">
      <p class="log" part="status">
        <b class=${arrival ? 'arrived' : ''}>${arrival || this.#next()}</b> ${this.#tally()}
      </p>
      ${canRestart ? restartButton(this.#word('restart'), this.#start) : ''}
    </div>`;
  }

  /** It lies beside the chart, where it covers none of the route. */
  #ending() {
    return card(this.#map, {
      scene: this.#dive.scene,
      title: this.#outcome(),
      text: html`<span class="log" part="status"
        ><span hidden>${this.#outcome()}</span> ${this.#tally()}</span
      >`,
      action: this.#word('restart'),
      act: this.#start,
      place: 'beside',
    });
  }

  /** What to do at a waypoint that waits only for the right heading. Elsewhere, nothing. */
  #arrival(): string {
    const { waypoints, craft, view } = this.#world.sim;
    const index = waypoints.findIndex(({ reached }) => !reached);
    if (index < 0 || this.#dive.scene !== 'play') return '';
    const { heading, radius, secret, label: name = index + 1 } = waypoints[index];
    const distance = distanceBetween(craft, nearestCopy(view.space, craft, waypoints[index]));
    if (heading === undefined || secret || distance > radius) return '';
    const { language } = this.#map;
    return language.word('arrived', { name, heading: degrees(language, wrap(heading, 360)) });
  }

  #outcome(): string {
    return this.#word(this.#dive.scene === 'won' ? 'surfaced' : 'sunk');
  }

  #word(key: string): string {
    const { waypoints } = this.#world.sim;
    const { word } = this.#map.language;
    const { lives } = this.#dive;
    return word(key, {
      reached: waypoints.filter(({ reached }) => reached).length,
      total: waypoints.length,
      left: this.#dive.hull,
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
