import type { CraftHandle } from '../../api/craft-handle.js';
import type { CraftAddOn, CraftSocket, NavCraft } from '../../elements/nav-craft/nav-craft.js';
import type { MapSocket } from '../../elements/nav-map/nav-map.js';
import { addOn } from '../../runtime/element/add-ons.js';
import { idIn } from '../../runtime/element/setting.js';
import { addWords } from '../../runtime/speech/language.js';
import type { World } from '../../runtime/world/world.js';
import { Destination, DESTINATION_WORDS } from './destination.js';
import { order } from './order.js';
import { findRoute, traceRoute } from './rules/paths/find-route.js';
import { setPilot } from './rules/pilots/set-pilot.js';

import '../waypoints/feature.js';

/** Hands a `<nav-craft>`'s `pilot` and `chase` to its craft. */
function pilot(tag: NavCraft): CraftAddOn {
  /** The craft that has had the present orders. */
  let ordered: CraftHandle | undefined;
  const give = (craft: CraftHandle | undefined, world: World | undefined) => {
    ordered = craft;
    if (craft && world) order(world, craft, { mode: tag.pilot, chase: idIn(tag.chase) });
  };
  const seated = (craft: CraftHandle | undefined, world: World) => {
    if (tag.pilot !== 'none' && craft !== ordered) give(craft, world);
  };
  return {
    seated,
    join: (world) => seated(tag.craft, world),
    unseating(craft, world) {
      ordered = undefined;
      if (tag.pilot !== 'none') order(world, craft, { mode: 'none' });
    },
    settingChanged(name) {
      if (name === 'pilot' || (name === 'chase' && tag.pilot === 'chase'))
        give(tag.craft, tag.world);
    },
  };
}

addWords(DESTINATION_WORDS);
addOn<CraftSocket>('nav-craft', pilot);
addOn<MapSocket>('nav-map', (map) => new Destination(map));
addOn<MapSocket>('nav-map', () => ({ traceRoute }));

export const forScripts = { findRoute, setPilot };
