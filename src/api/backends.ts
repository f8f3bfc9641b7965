// The code behind the methods of `Simulation` that most pages never use. Every entry has it at once. Under the
// loader it comes with a tag that needs it, or with `ready`, so a page with no script does not pay.

import type { AsteroidGroup } from '../features/asteroids/rules/group.js';
import type { CraftBody } from '../sim/craft/craft-body.js';
import type { CraftOptions } from '../sim/craft/options.js';
import type { Model } from '../sim/model.js';
import type { Snapshot } from '../sim/snapshot/format.js';
import type { Approach, FieldOptions } from '../sim/types.js';

interface Backends {
  addCraft(model: Model, options: CraftOptions): CraftBody;
  approaches(model: Model, body: CraftBody): Approach[];
  addAsteroids(model: Model, options: Partial<FieldOptions>): AsteroidGroup;
  snapshot(model: Model): Snapshot;
  restore(model: Model, data: Snapshot): void;
}

const backends: Partial<Backends> = {};

export const provideBackends = (given: Partial<Backends>) => void Object.assign(backends, given);

export function backend<Name extends keyof Backends>(name: Name): Backends[Name] {
  const found = backends[name];
  if (!found) throw new Error(`with the loader, await navdeck.ready(tag) before ${name}()`);
  return found as Backends[Name];
}
