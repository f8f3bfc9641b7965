import type { SimSocket } from '../../elements/nav-sim/nav-sim.js';
import { addOn } from '../../runtime/element/add-ons.js';
import { recall, store } from '../../runtime/storage.js';
import { perWorld } from '../../runtime/world/per-world.js';
import { isEnding } from '../../runtime/world/states.js';
import type { World } from '../../runtime/world/world.js';
import { COUNTER, obeys } from '../../sim/check.js';
import type { GameStatus } from '../../sim/types.js';
import { noticeGame } from './rules/hosting.js';

/** Stored as `{ version, best, level }`. */
const VERSION = 1;

const countIn = (value: unknown) => (obeys(value, COUNTER) ? (value as number) : 0);

/** How well a world's games have gone. With a key it outlasts the page. */
class Records {
  best = 0;
  /** The farthest level that has been reached, from 1. */
  level = 1;
  /** The score of the last game that ended. */
  last: number | undefined;
  #key: string | undefined;

  constructor({ sim }: World) {
    noticeGame(sim);
    sim.on('score', (status) => this.#note(status));
    sim.on('scene', (status) => this.#note(status));
  }

  /** What was done under one key is not another's. */
  useKey(key: string | undefined): void {
    if (this.#key !== undefined) Object.assign(this, { best: 0, level: 1, last: undefined });
    this.#key = key;
    this.#mergeStored();
  }

  #note({ scene, score, level = 1 }: GameStatus): void {
    if (isEnding(scene)) this.last = score;
    if (score <= this.best && level <= this.level) return;
    this.best = Math.max(this.best, score);
    this.level = Math.max(this.level, level);
    // Another tab may have done better meanwhile.
    const isOurs = this.#mergeStored();
    if (this.#key && isOurs)
      store('localStorage', this.#key, { version: VERSION, best: this.best, level: this.level });
  }

  /** Gives false for the record of a later release, which is left alone. */
  #mergeStored(): boolean {
    const { version, best, level } = this.#key ? recall('localStorage', this.#key) : ({} as never);
    if (version !== VERSION) return countIn(version) < VERSION;
    this.best = Math.max(this.best, countIn(best));
    this.level = Math.max(this.level, countIn(level));
    return true;
  }
}

export const recordsOf = perWorld((world) => new Records(world));

addOn<SimSocket>('nav-sim', (tag) => {
  const follow = () => {
    recordsOf(tag.world).useKey(tag.storageKey?.trim());
    tag.world.refresh();
  };
  return { join: follow, settingChanged: (name) => name === 'storageKey' && follow() };
});
