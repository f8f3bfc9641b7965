import { check } from '../check.js';
import type { Model } from '../model.js';
import { checkSnapshot, VERSION } from './format.js';
import type { Snapshot } from './format.js';
import { migrate } from './migrate.js';
import { loadCraft, resumeCraft, saveCraft } from './saved-craft.js';
import { loadFields, saveFields } from './saved-fields.js';

export function save(model: Model): Snapshot {
  const body = model.read();
  const { settings, started, steps, due, now, random, systems } = model;
  const snapshot: Snapshot = {
    version: VERSION,
    settings,
    started,
    steps,
    due,
    now,
    random: random.state,
    ...saveCraft(body),
    fleet: [],
    ...saveFields(model),
    reached: [],
    ...Object.fromEntries(systems.list.map((system) => [system.name, system.save()])),
  };
  return JSON.parse(JSON.stringify(snapshot));
}

/** Checks all of the data before it changes anything. It does not commit. */
export function load(model: Model, data: Snapshot): void {
  const { systems, body } = model;
  const current = migrate(data);
  const saved = checkSnapshot(current);
  if (current.game !== undefined && !systems.find('game')) {
    throw new TypeError('snapshot.game needs a world with a game: call addGame first');
  }
  const names = systems.list.map(({ name }) => name);
  saved.fields.forEach(({ owner }, i) => {
    if (owner !== undefined) check(`snapshot.fields[${i}].owner`, owner, names);
  });
  const loaders = systems.list.map((system) =>
    system.load(current[system.name as keyof Snapshot], saved),
  );

  const { settings, started, steps, due } = saved;
  Object.assign(model, { settings, started, steps, due, laidOut: true });
  model.random.state = saved.random;
  loadFields(model, saved);
  model.resolve();
  loadCraft(body, saved, model.now - saved.now);
  for (const loadSystem of loaders) loadSystem();
  // A game may have brought its field back.
  model.resolve();
  resumeCraft(model, saved);
}
