import type { CraftBody } from '../craft/craft-body.js';
import { missingSystems } from '../model.js';
import type { Model } from '../model.js';
import { checkSnapshot, NEEDS, NO_SYSTEMS, VERSION } from './format.js';
import type { SavedCraft, Snapshot } from './format.js';
import { migrate } from './migrate.js';
import { loadCraft, placeCraft, resumeCraft, saveCraft } from './saved-craft.js';

export function save(model: Model): Snapshot {
  const body = model.read();
  const { settings, started, steps, due, now, random, systems } = model;
  const snapshot: Snapshot = {
    version: VERSION,
    // A snapshot without it is of a swept world.
    settings: { ...settings, ...(settings.detection === 'swept' && { detection: undefined }) },
    started,
    steps,
    due,
    now,
    random: random.state,
    ...saveCraft(model, body),
    fleet: model.fleet.list.slice(1).map((other) => saveCraft(model, model.read(other))),
    ...NO_SYSTEMS,
    ...Object.assign({}, ...systems.list.map((system) => system.save?.())),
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
  const saved = checkSnapshot(migrate(data));
  const stage = model.systems.activity?.stageFor(saved);
  if (!stage) return apply(model, saved);
  // Another level's parts can be checked only by the systems that come with it.
  const before = save(model);
  stage();
  try {
    apply(model, saved);
  } catch (error) {
    load(model, before);
    throw error;
  }
}

function apply(model: Model, saved: Snapshot): void {
  const { systems, fleet } = model;
  for (const [name, need] of Object.entries(NEEDS))
    if (saved[name as keyof Snapshot] !== undefined && !systems.find(name))
      throw new TypeError(`snapshot.${name} needs a world with ${need} first`);
  const missing = missingSystems(model, [], saved);
  const loaders = [...missing, ...systems.list].map((system) => system.load?.(saved));

  const { settings, started, steps, due } = saved;
  Object.assign(model, { settings, started, steps, due, laidOut: true });
  model.random.state = saved.random;
  for (const system of missing) systems.add(system);
  const records = enlist(model, saved);
  const elapsed = model.now - saved.now;
  model.resolve();
  for (const [body, record] of records) loadCraft(body, record, elapsed);
  for (const loadSystem of loaders) loadSystem?.();
  // Systems may override settings.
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
