// Fetches map tiles. A picture that fails does not tell why, so a server that has no such tile and
// one that is refusing all of them are told apart by what else it answers.

import type { NavElement } from '../../runtime/element/nav-element.js';

export interface TileHost extends NavElement {
  readonly tiles: string | undefined;
}

interface Place {
  z: number;
  x: number;
  y: number;
}

/** The square of a picture that stands for a tile. */
interface Piece {
  image: HTMLImageElement;
  left: number;
  top: number;
  size: number;
}

interface Tile {
  image: HTMLImageElement;
  state: 'asked' | 'loaded' | 'failed';
  askedAt: number;
}

const MOST_KEPT = 400;
/** Until a server has given a tile, it is probed by one request at a time, at these levels above the one wanted. */
const PROBES = [0, 1, 2, 4, 6, 8, 11, 15];
/** A level that has failed this often, and never given a tile, is one that the server lacks. */
const MOST_MISSES = 4;
/** After this many failures in a row, a server that did answer has stopped. */
const MOST_FAILURES = 24;
/** In ms: a tile or a level that has failed is tried again after the first, and a rest doubles up to the second. */
const RETRY = 60_000;
const LONGEST_REST = 900_000;

const coarser = ({ z, x, y }: Place, up: number): Place => ({ z: z - up, x: x >> up, y: y >> up });

export class TileSource {
  /** By address, with the one that was used longest ago first. */
  readonly #kept = new Map<string, Tile>();
  readonly #misses = new Map<number, number>();
  readonly #servedLevels = new Set<number>();
  #isAnswering = false;
  #inFlight = 0;
  #failuresInARow = 0;
  #restUntil = 0;
  #rest = RETRY;
  readonly #host: TileHost;

  constructor(
    host: TileHost,
    readonly template: string,
  ) {
    this.#host = host;
  }

  get #now(): number {
    return this.#host.world?.clock.now() ?? 0;
  }

  /** The best that there is for each place, and asks for better. The most wanted comes first. */
  cover(places: Place[]): (Piece | undefined)[] {
    const mayAsk = this.#now >= this.#restUntil;
    if (mayAsk && this.#isAnswering) for (const place of places) this.#improve(place);
    else if (mayAsk && !this.#inFlight) this.#probe(places[0]);
    return places.map((place) => this.#pieceFor(place));
  }

  #pieceFor(place: Place): Piece | undefined {
    for (let up = 0; up <= place.z; up++) {
      const tile = this.#find(coarser(place, up));
      if (tile?.state !== 'loaded') continue;
      const { image } = tile;
      const parts = 2 ** up;
      const size = image.naturalWidth / parts;
      return { image, size, left: (place.x % parts) * size, top: (place.y % parts) * size };
    }
    return undefined;
  }

  /** A coarser tile is asked for only when the finer has failed. */
  #improve(place: Place): void {
    for (let up = 0; up <= place.z; up++) {
      const wanted = coarser(place, up);
      const tile = this.#find(wanted);
      if (tile && tile.state !== 'failed') return;
      if (!this.#isLacking(wanted.z) && !this.#hasJustFailed(tile)) return this.#ask(wanted);
    }
  }

  #probe(place: Place): void {
    const levels = PROBES.filter((up) => up <= place.z).map((up) => coarser(place, up));
    const untried = levels.filter((each) => this.#find(each)?.state !== 'loaded');
    const next = untried.find((each) => !this.#hasJustFailed(this.#find(each)));
    if (next && this.#failuresInARow < PROBES.length) this.#ask(next);
    else this.#takeRest();
  }

  #isLacking(level: number): boolean {
    return !this.#servedLevels.has(level) && (this.#misses.get(level) ?? 0) >= MOST_MISSES;
  }

  #hasJustFailed(tile: Tile | undefined): boolean {
    return tile?.state === 'failed' && this.#now - tile.askedAt < RETRY;
  }

  #ask(place: Place): void {
    const image = this.#host.ownerDocument.createElement('img');
    const tile: Tile = { image, state: 'asked', askedAt: this.#now };
    const address = this.#addressOf(place);
    image.onload = () => this.#settle(tile, place.z, 'loaded');
    image.onerror = () => this.#settle(tile, place.z, 'failed');
    image.src = address;
    this.#inFlight++;
    this.#kept.set(address, tile);
    if (this.#kept.size > MOST_KEPT) this.#kept.delete(this.#kept.keys().next().value as string);
  }

  #settle(tile: Tile, level: number, state: 'loaded' | 'failed'): void {
    tile.state = state;
    this.#inFlight--;
    if (state === 'loaded') {
      this.#servedLevels.add(level);
      this.#isAnswering = true;
      this.#failuresInARow = 0;
      this.#rest = RETRY;
    } else {
      this.#misses.set(level, (this.#misses.get(level) ?? 0) + 1);
      // The levels that a server lacks say nothing of its health.
      if (!this.#isAnswering || this.#servedLevels.has(level)) this.#failuresInARow++;
      if (this.#isAnswering && this.#failuresInARow >= MOST_FAILURES) this.#takeRest();
    }
    this.#host.world?.refresh();
  }

  #takeRest(): void {
    const { world } = this.#host;
    const message = `the server gives no tile, so it is left alone for ${this.#rest / 1000} s. Its address may be wrong, or it may be refusing this page`;
    this.#host.report({ attribute: 'tiles', value: this.template, message });
    this.#restUntil = this.#now + this.#rest;
    this.#rest = Math.min(2 * this.#rest, LONGEST_REST);
    this.#isAnswering = false;
    this.#failuresInARow = 0;
    this.#misses.clear();
    world?.clock.timer(() => world.refresh()).setAt(this.#restUntil);
  }

  #find(place: Place): Tile | undefined {
    const address = this.#addressOf(place);
    const tile = this.#kept.get(address);
    if (tile && this.#kept.delete(address)) this.#kept.set(address, tile);
    return tile;
  }

  #addressOf(place: Place): string {
    const blanks: Record<string, unknown> = { ...place, s: 'a', r: '' };
    return this.template.replace(/{([zxysr])}/g, (_, name) => `${blanks[name]}`);
  }
}
