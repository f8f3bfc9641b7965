import { recall, storageKey, store } from '../../runtime/storage.js';
import type { World } from '../../runtime/world/world.js';
import type { RoutePoint } from '../../sim/types.js';
import { isSentBack, steerFor } from './rules/waypoints.js';

const VERSION = 1;

/** Keeps a real boat's place in its route through a reload. It lasts as long as the tab, so the next trip begins anew. */
export function keepProgress(world: World): void {
  const { sim, playback, input } = world;
  let route: { points: readonly RoutePoint[]; name: string } | undefined;
  let stored = '';

  /** By its ends and its length, in degrees, since the chart may be laid out another way next time. */
  function nameOf(points: readonly RoutePoint[]): string {
    const ends = [points[0], points[points.length - 1]].map((point) => {
      const { latitude = 0, longitude = 0 } = sim.view.space.globe?.placeOf(point) ?? {};
      return `${latitude.toFixed(4)},${longitude.toFixed(4)}`;
    });
    return `${ends.join(' ')} ${points.length}`;
  }

  sim.on('change', () => {
    const { space, craft } = sim.view;
    const isRealBoat =
      space.globe && !craft.steerable && craft.located && !playback.recordings.size;
    const points = isRealBoat ? sim.waypoints : [];
    if (!points.length) return void (route = undefined);
    const { main } = input.seats;
    const { host, lead } = world.roster;
    const owner = host ?? lead;
    if (!owner) return;
    const key = () => storageKey('route', owner);
    const found = points.findIndex(({ reached }) => !reached);
    const before = route?.name;
    if (points !== route?.points) route = { points, name: nameOf(points) };
    if (route.name !== before) {
      const { version, name, next, wasSentBack } = recall('sessionStorage', key());
      const isOurs = version === VERSION && name === route.name && Number.isInteger(next);
      if (isOurs && wasSentBack) steerFor(main, (next as number) + 1);
      if (isOurs) return steerFor(main, next as number);
    }
    const next = found < 0 ? points.length : found;
    const progress = { version: VERSION, name: route.name, next, wasSentBack: isSentBack(main) };
    const text = JSON.stringify(progress);
    const hasBegun = next > 0 || progress.wasSentBack;
    // A route that is still loading has another name, and must not wipe what is stored.
    if (text === stored || (!hasBegun && route.name !== before)) return void (stored = text);
    stored = text;
    store('sessionStorage', key(), hasBegun ? progress : undefined);
  });
}
