import { html } from 'lit';
import { degrees } from '../../draw/figures.js';
import { wrap } from '../../geometry/angles.js';
import { bearingFrom, distanceBetween, nearestCopy } from '../../geometry/points.js';
import { toolButton } from '../../runtime/buttons.js';
import { card, startButton } from '../../runtime/card.js';
import {
  describeContact,
  describeDistance,
  describePlace,
  describePose,
} from '../../runtime/descriptions.js';
import type { Instrument } from '../../runtime/instrument.js';
import type { World } from '../../runtime/world.js';
import type { Simulation } from '../../sim/simulation.js';
import type { Scene } from '../../sim/types.js';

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

const HULL = 5;
/** Scraping along one wall costs one hit in this many seconds, not one for every bump. */
const GRACE = 1.5;

/** The game of `<nav-map blind>`: a briefing, the route, the hull and an ending. */
export class Dive {
  scene: Scene = 'title';
  #hull = HULL;
  #lastHit = -Infinity;
  #wasUnderWay = false;
  readonly #host: Instrument;
  readonly #onStart: () => void;

  constructor(host: Instrument, onStart: () => void) {
    this.#host = host;
    this.#onStart = onStart;
  }

  get ended(): boolean {
    return this.scene === 'won' || this.scene === 'game-over';
  }

  /** Gives the function that stops watching. */
  watch(world: World): () => void {
    const { sim } = world;
    const stops = [
      sim.on('collision-start', () => {
        if (this.scene !== 'play' || sim.time - this.#lastHit < GRACE) return;
        this.#lastHit = sim.time;
        if (--this.#hull) world.announcer.say('dive', () => `${this.#word('hull')}.`);
        else this.#show('game-over');
      }),
      sim.on('waypoint', ({ remaining }) => {
        if (!this.ended && !remaining) this.#show('won');
      }),
      sim.on('change', () => {
        const { craft, controls, waypoints } = sim.model;
        const underWay = !!(craft.speed || controls.turn || controls.thrust);
        if (underWay && this.scene === 'title' && waypoints.length) this.#show('play');
        // Coming to rest is when a pilot without sight needs the figures.
        const cameToRest = this.#wasUnderWay && !underWay;
        this.#wasUnderWay = underWay;
        if (cameToRest && !this.ended) this.report();
      }),
    ];
    return () => stops.forEach((stop) => stop());
  }

  /** Enter: begins, reports or begins again. */
  proceed(): void {
    if (this.scene === 'play') this.report();
    else this.start();
  }

  start(): void {
    this.#hull = HULL;
    this.#lastHit = -Infinity;
    this.#host.sim?.restart();
    this.#onStart();
    this.#show('play');
  }

  report(): void {
    const { world } = this.#host;
    world?.announcer.say('report', () => this.describe(world.sim));
  }

  /** Everything that a pilot needs, as one announcement. */
  describe(sim: Simulation): string {
    const { language } = this.#host;
    const { contacts } = sim;
    const status = `${this.#word('progress')}. ${this.#word('hull')}.`;
    if (this.scene === 'title') return this.#word('briefing');
    if (this.ended) return `${this.#word(this.scene === 'won' ? 'surfaced' : 'sunk')}. ${status}`;
    return `${describePose(language, sim)} ${this.#next(sim, true)}. ${contacts[0] ? describeContact(language, 'near', contacts[0]) : ''}`;
  }

  overlay() {
    if (this.scene === 'play' || this.#host.readonly) return '';
    const start = () => this.start();
    // An ending keeps out of the way of the route that it reveals.
    if (this.ended)
      return html`<div class="ending">
        ${startButton(this.#host, this.#word('restart'), start)}
      </div>`;
    return card(this.#host, this.#word('dive'), this.#word('briefing'), this.#word('begin'), start);
  }

  tools() {
    const path = 'M3 8a5 5 0 1 0 1.6-3.7M3 2v3h3';
    return this.scene !== 'play' || this.#host.readonly
      ? ''
      : toolButton('restart', this.#word('restart'), path, () => this.start());
  }

  panel(sim: Simulation) {
    const outcome = this.#word(this.scene === 'won' ? 'surfaced' : 'sunk');
    return html`<p class="panel log" part="status">
      <b>${this.ended ? outcome : this.#next(sim)}</b> <span>${this.#word('progress')}</span>
      <span>${this.#word('hull')}</span>
    </p>`;
  }

  #show(scene: Scene): void {
    const { sim } = this.#host;
    if (!sim) return;
    this.scene = scene;
    const score = sim.waypoints.filter(({ reached }) => reached).length;
    if (this.ended) sim.model.halt();
    this.report();
    sim.model.events.emit('scene', { scene, score, lives: this.#hull, wave: 1 });
    sim.model.changed();
  }

  #word(key: string): string {
    const waypoints = this.#host.sim?.waypoints ?? [];
    const reached = waypoints.filter((waypoint) => waypoint.reached).length;
    return this.#host.language.word(key, {
      reached,
      total: waypoints.length,
      left: this.#hull,
      hull: HULL,
    });
  }

  /** The course is only spoken. On the screen, working it out is the game. */
  #next(sim: Simulation, withCourse?: boolean): string {
    const { waypoints, craft, model } = sim;
    const { language } = this.#host;
    const index = waypoints.findIndex(({ reached }) => !reached);
    if (index < 0) return '';
    const { heading, label: name = index + 1 } = waypoints[index];
    const target = nearestCopy(model.space, craft, waypoints[index]);
    return [
      language.word('next', { name, position: describePlace(language, sim, waypoints[index]) }),
      withCourse &&
        language.word('course', {
          distance: describeDistance(language, distanceBetween(craft, target)),
          bearing: degrees(language, bearingFrom(craft, target)),
        }),
      heading !== undefined &&
        language.word('face', { heading: degrees(language, wrap(heading, 360)) }),
    ]
      .filter(Boolean)
      .join(', ');
  }
}
