import { check } from '../check.js';
import { Contest } from '../contest.js';
import type { CraftBody } from '../craft/craft-body.js';
import type { Model } from '../model.js';
import { checkSnapshot, VERSION } from './format.js';
import type { SavedCraft, Snapshot } from './format.js';
import { migrate } from './migrate.js';
import { loadCraft, placeCraft, resumeCraft, saveCraft } from './saved-craft.js';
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
    fleet: model.fleet.list.slice(1).map((other) => saveCraft(model.read(other))),
    ...saveFields(model),
    ...Object.fromEntries(systems.list.map((system) => [system.name, system.save()])),
  };
  return JSON.parse(JSON.stringify(snapshot));
}

/** Pairs each record with its craft, and adds any that the world lacks. */
function enlist(model: Model, saved: Snapshot): Map<CraftBody, SavedCraft> {
  const { fleet, body: main } = model;
  const spare = new Map(fleet.list.slice(1).map((body) => [body.id, body]));
  const records = new Map<CraftBody, SavedCraft>([[main, saved]]);
  for (const record of saved.fleet) {
    records.set(spare.get(record.id) ?? model.addBody(record.id), record);
    spare.delete(record.id);
  }
  for (const [body, { id, options }] of records) {
    body.obstacle.id = id;
    body.options = options;
  }
  const namesake = spare.get(saved.id);
  if (namesake) namesake.obstacle.id = fleet.newId();
  fleet.set([...records.keys(), ...spare.values()]);
  return records;
}

/** Checks all of the data before it changes anything. It does not commit. */
export function load(model: Model, data: Snapshot): void {
  const { systems, fleet } = model;
  const current = migrate(data);
  const saved = checkSnapshot(current);
  if (current.game !== undefined && !systems.find('game')) {
    throw new TypeError('snapshot.game needs a world with a game: call addGame first');
  }
  if (current.pilots !== undefined && !systems.find('pilots')) {
    throw new TypeError('snapshot.pilots needs a world with a pilot: call setPilot first');
  }
  const names = systems.list.map(({ name }) => name);
  saved.fields.forEach(({ owner }, i) => {
    if (owner !== undefined) check(`snapshot.fields[${i}].owner`, owner, names);
  });
  // A contest comes with a craft's lives, so a snapshot may bring one to a world that has none.
  const contest =
    current.contest === undefined || systems.find('contest') ? [] : [new Contest(model)];
  const loaders = [...contest, ...systems.list].map((system) =>
    system.load(current[system.name as keyof Snapshot], saved),
  );

  const { settings, started, steps, due } = saved;
  Object.assign(model, { settings, started, steps, due, laidOut: true });
  model.random.state = saved.random;
  for (const system of contest) systems.add(system);
  loadFields(model, saved);
  const records = enlist(model, saved);
  const elapsed = model.now - saved.now;
  model.resolve();
  for (const [body, record] of records) loadCraft(body, record, elapsed);
  for (const loadSystem of loaders) loadSystem();
  // A game may have brought its field back.
  model.resolve();
  for (const body of fleet.list) body.placed = false;
  for (const body of fleet.list) {
    const record = records.get(body);
    // A craft that the snapshot knows nothing of starts afresh.
    if (record) placeCraft(body, record);
    else body.renew('alive');
  }
  for (const [body, record] of records) resumeCraft(model, body, record, elapsed);
  model.fleetKnownAt = fleet.changes;
}
