import { addOn } from '../../runtime/element/add-ons.js';
import type { PlaceSocket } from '../../runtime/element/place.js';
import { PlaceInDegrees } from './degrees.js';

addOn<PlaceSocket>('place', (tag) => {
  const degrees = new PlaceInDegrees(tag, () => tag.placeChanged());
  // A world's own tag may move it. An external craft's new place is a fix, and must not.
  const seek = () => {
    const movesWorld = tag.world?.roster.host === (tag as Element) && tag.sim?.view.craft.steerable;
    degrees.seek(movesWorld ? 'afresh' : undefined);
  };
  return {
    get point() {
      return degrees.point;
    },
    join(_, onLeave) {
      seek();
      onLeave(() => degrees.leave());
    },
    settingChanged(name) {
      if (name === 'lat' || name === 'lon') seek();
    },
  };
});
