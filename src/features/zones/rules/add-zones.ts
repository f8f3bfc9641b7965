import type { Simulation } from '../../../api/simulation.js';
import type { Shape } from '../../../geometry/shapes.js';
import { sameValues, withChanges } from '../../../sim/check.js';
import type { ObstacleGroup } from '../../../sim/groups.js';
import type { ZoneSet } from './zone-map.js';
import { ZoneRules } from './zone-rules.js';
import { checkZoneOptions } from './zone.js';
import type { ZoneOptions } from './zone.js';

export interface ZoneGroup extends ObstacleGroup {
  /** Changes what its zones do. `undefined` restores a default. */
  configure(changes: Partial<ZoneOptions>): void;
}

/** Adds areas that block nothing. A craft is inside while its centre is. */
export function addZones(
  sim: Simulation,
  shapes: readonly Shape[],
  options: Partial<ZoneOptions> = {},
): ZoneGroup {
  const { model } = sim;
  const { systems } = model;
  const set: ZoneSet = {
    bodies: [],
    byPosition: true,
    options: checkZoneOptions('options', options),
    zones: [],
  };
  const rules = systems.find<ZoneRules>('zones') ?? new ZoneRules(model);
  const commit = () => {
    if (!systems.find('zones')) systems.add(rules);
    rules.edited(set);
    model.commit();
  };
  const replace = (next: readonly Shape[]) => {
    if (rules.map.replace(set, next) || !systems.find('zones')) commit();
  };
  replace(shapes);
  return {
    replace,
    remove: () => replace([]),
    configure(changes) {
      const next = withChanges(checkZoneOptions, set.options, changes);
      if (sameValues(next, set.options)) return;
      set.options = next;
      commit();
    },
  };
}
