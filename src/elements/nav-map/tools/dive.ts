import { html } from 'lit';
import { degrees } from '../../../draw/figures.js';
import { wrap } from '../../../geometry/angles.js';
import { bearingFrom, distanceBetween, nearestCopy } from '../../../geometry/points.js';
import { toolButton } from '../../../runtime/element/buttons.js';
import { card, startButton } from '../../../runtime/element/card.js';
import type { Shell } from '../../../runtime/element/instrument.js';
import {
  describeContact,
  describeDistance,
  describePlace,
  describePose,
} from '../../../runtime/speech/descriptions.js';
import type { World } from '../../../runtime/world/world.js';
import { FULL_HULL } from '../../../sim/index.js';
import type { Dive } from '../../../sim/index.js';
import { SharedDive } from './shared-dive.js';
import { isOnCanvas } from './tool.js';
import type { MapHost, Tool } from './tool.js';

export const DIVE_WORDS = {
  dive: 'The dive',
  briefing:
    'The chart does not show you. Steer by coordinates, radar and the compass’s diamond to each waypoint, and face along its arrow. The hull takes {hull} hits.',
  diveHint: 'Arrows or WASD to steer, Enter for a report',
  begin: 'Dive',
  restart: 'Dive again',
  surfaced: 'Dive complete',
  sunk: 'Hull breached',
  progress: 'Waypoints {reached}/{total}',
  hull: 'Hull {left}/{hull}',
  next: 'Next: {name} at {position}',
  course: '{distance} away, bearing {bearing}',
  face: 'face {heading}',
};

const RESTART_ICON = 'M3 8a5 5 0 1 0 1.6-3.7M3 2v3h3';

/** The face of a world's dive on one map: its briefing, its reports and its ending. */
export class DiveTool implements Tool {
  readonly #dive: Dive;
  readonly #stops: (() => void)[];
  #hull: number;
  #wasUnderWay = false;
  readonly #map: MapHost;
  readonly #world: World;

  /** `onBegin` runs whenever a dive begins. */
  constructor(map: MapHost, world: World, onBegin: () => void) {
    this.#map = map;
    this.#world = world;
    this.#dive = world.shared(SharedDive).acquire();
    this.#hull = this.#dive.hull;
    this.#stops = [
      world.sim.on('scene', ({ scene }) => {
        if (scene === 'play') onBegin();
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

  leave(mayReturn: boolean): void {
    for (const stop of this.#stops) stop();
    this.#world.shared(SharedDive).release(mayReturn);
  }

  shell(): Shell {
    if (!this.#isGame) return {};
    const canRestart = this.#dive.scene === 'play' && !this.#map.readonly;
    return {
      description: this.#describe(),
      hint: this.#word('diveHint'),
      tools: canRestart
        ? toolButton('restart', this.#word('restart'), RESTART_ICON, this.#start)
        : '',
      overlay: this.#overlay(),
      panel: html`<p class="panel log" part="status">
        <b>${this.ended ? this.#outcome() : this.#next()}</b> <span>${this.#word('progress')}</span>
        <span>${this.#word('hull')}</span>
      </p>`,
    };
  }

  /** Enter begins, reports or begins again. */
  onKeyDown(event: KeyboardEvent): boolean {
    if (event.key !== 'Enter' || !isOnCanvas(event) || this.#map.readonly || !this.#isGame)
      return false;
    if (this.#dive.scene === 'play') this.#report();
    else this.#start();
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
    this.#hull = hull;
    this.#wasUnderWay = underWay;
    if (ended) return;
    if (wasHit) this.#world.announcer.say('dive', () => `${this.#word('hull')}.`);
    if (cameToRest) this.#report();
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
    return `${describePose(language, sim)} ${this.#next(true)}. ${near}`;
  }

  #overlay() {
    const map = this.#map;
    if (this.#dive.scene === 'play' || map.readonly) return '';
    // An ending keeps out of the way of the route that it reveals.
    if (this.ended)
      return html`<div class="ending">${startButton(this.#word('restart'), this.#start)}</div>`;
    return card(this.#word('dive'), this.#word('briefing'), this.#word('begin'), this.#start);
  }

  #outcome(): string {
    return this.#word(this.#dive.scene === 'won' ? 'surfaced' : 'sunk');
  }

  #word(key: string): string {
    const { waypoints } = this.#world.sim;
    return this.#map.language.word(key, {
      reached: waypoints.filter(({ reached }) => reached).length,
      total: waypoints.length,
      left: this.#dive.hull,
      hull: FULL_HULL,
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
    const { heading, label: name = index + 1 } = waypoint;
    const phrases = [
      language.word('next', { name, position: describePlace(language, sim, waypoint) }),
    ];
    if (withCourse) {
      const target = nearestCopy(view.space, craft, waypoint);
      const distance = describeDistance(language, distanceBetween(craft, target));
      const bearing = degrees(language, bearingFrom(craft, target));
      phrases.push(language.word('course', { distance, bearing }));
    }
    if (heading !== undefined)
      phrases.push(language.word('face', { heading: degrees(language, wrap(heading, 360)) }));
    return phrases.join(', ');
  }
}
