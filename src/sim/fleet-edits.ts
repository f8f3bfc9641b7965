// Edits that add, change and remove craft.

import { LIMITS } from '../geometry/limits.js';
import type { CraftBody } from './craft/craft-body.js';
import { checkCraftOptions } from './craft/options.js';
import type { CraftOptions } from './craft/options.js';
import { followChange } from './edits.js';
import type { Model } from './model.js';

function checkIdIsFree({ fleet }: Model, id: string | undefined, own?: CraftBody): void {
  const holder = id === undefined ? undefined : fleet.find(id);
  if (holder && holder !== own) throw new RangeError(`options.id "${id}" is another craft's`);
}

export function addCraft(model: Model, given: CraftOptions): CraftBody {
  const { fleet } = model;
  const options = checkCraftOptions('options', given);
  checkIdIsFree(model, options.id);
  if (fleet.list.length >= LIMITS.craft)
    throw new RangeError(`the world is at its limit of ${LIMITS.craft} craft`);
  const body = model.addBody(options.id ?? fleet.newId());
  body.options = options;
  model.configure(body);
  if (model.started) {
    body.returnToStart();
    body.waitIfStartIsTaken();
  } else model.laidOut = false;
  model.addMissingSystems([body]);
  return body;
}

/** A change to `undefined` brings back the world's setting, or the default. */
export function configureCraft(model: Model, body: CraftBody, changes: CraftOptions): void {
  const { fleet } = model;
  const before = body.options;
  checkCraftOptions('options', changes);
  const options = checkCraftOptions('options', { ...before, ...changes });
  const id = options.id ?? (body === model.body ? 'main' : body.id);
  checkIdIsFree(model, id, body);
  if (JSON.stringify(options) === JSON.stringify(before)) return;

  const follow = followChange(model, body);
  body.options = options;
  if (id !== body.id) fleet.rename(body, id);
  model.configure(body);
  follow();
  const isUnderWay = model.started && body.simulated && body.craft.state !== 'destroyed';
  if (isUnderWay && options.speed !== undefined && options.speed !== before.speed) body.launch();
  if (model.started) body.makeWay();
  else model.laidOut = false;
  model.addMissingSystems([body]);
  model.commit();
}

export function removeCraft(model: Model, body: CraftBody): void {
  const { fleet } = model;
  if (body === model.body) throw new RangeError('the main craft cannot be removed');
  body.senses.forget();
  model.unpublish(body);
  fleet.remove(body);
  for (const system of model.systems.list) system.removed?.(body);
  model.body.senses.moved();
  if (!model.started) model.laidOut = false;
  model.commit();
}
