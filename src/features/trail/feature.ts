import type { MapSocket } from '../../elements/nav-map/nav-map.js';
import { addOn } from '../../runtime/element/add-ons.js';
import type { World } from '../../runtime/world/world.js';
import { Trail } from './trail.js';

/** A boat takes far longer to leave a trail that can be seen. */
const SECONDS_AT_SEA = 3600;

addOn<MapSocket>('nav-map', (map) => {
  const trail = new Trail();
  const record = (world: World) => {
    const { craft } = map.surface;
    if (!craft || !map.trail || map.blind) return;
    const { space, craft: own } = craft.view;
    const usual = space.globe && !own.steerable ? SECONDS_AT_SEA : map.trail;
    trail.record(world, craft, map.statedTrail ?? usual);
  };
  return {
    layers: { trail: trail.layer },
    join(world, onLeave) {
      trail.join(world, onLeave);
      onLeave(world.sim.on('change', () => record(world)));
    },
    settingChanged(name) {
      if (name === 'blind' || name === 'craftId' || (name === 'trail' && !map.trail)) trail.clear();
    },
  };
});
