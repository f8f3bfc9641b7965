import { SAME_TIME } from '../../../geometry/tolerances.js';
import type { CraftBody } from '../../../sim/craft/craft-body.js';
import type { Model } from '../../../sim/model.js';
import type { System } from '../../../sim/system.js';
import { Echoes } from './echoes.js';

/** Keeps each craft's last scan, and ages it. A snapshot holds none, as the next scan replaces it. */
export class ScanSystem implements System {
  readonly name = 'scan';
  readonly #echoes = new Map<CraftBody, Echoes>();
  readonly #model: Model;

  constructor(model: Model) {
    this.#model = model;
  }

  /** An external craft wakes its world when it goes stale. Any other's scan must keep time passing. */
  get busy(): boolean {
    return [...this.#echoes].some(
      ([{ tracked, spec }, { isEmpty }]) => !tracked && spec.staleAfter > 0 && !isEmpty,
    );
  }

  collidersOf(body: CraftBody): Echoes | undefined {
    return this.#echoes.get(body);
  }

  echoesFor(body: CraftBody): Echoes {
    const known = this.#echoes.get(body);
    if (known) return known;
    const echoes = new Echoes(this.#model.space, body.id);
    this.#echoes.set(body, echoes);
    this.#model.configure(body);
    return echoes;
  }

  committing(): void {
    const model = this.#model;
    for (const [body, echoes] of this.#echoes) {
      const life = 1000 * (body.spec.staleAfter || Infinity);
      echoes.isOld ||= model.now - (echoes.takenAt ?? Infinity) >= life - 1000 * SAME_TIME;
      const isStale = echoes.isOld || !!body.tracked?.stale;
      if (isStale === echoes.isStale) continue;
      // A position that comes back must not bring back the scan from before the gap.
      echoes.isOld = echoes.isStale = isStale;
      body.senses.invalidateRange();
      if (model.started) model.report();
    }
  }

  restarted(body: CraftBody): boolean {
    const echoes = this.#echoes.get(body);
    if (!echoes?.points.length) return false;
    echoes.points = [];
    body.senses.invalidateRange();
    return true;
  }

  loadCraft(body: CraftBody): void {
    this.restarted(body);
  }

  removed(body: CraftBody): void {
    this.#echoes.delete(body);
  }
}
