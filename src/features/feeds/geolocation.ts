import { onStop } from './host.js';
import type { FeedHost } from './host.js';
import { followLive } from './live.js';
import { ROUGH } from './plotter.js';
import { angleOf, placeOf, speedOf } from './readers/fix.js';

/** A device at rest may not tell of its position unasked, so after this many ms it is asked again. */
const PATIENCE = 5000;
/** Seconds without a position before the craft is stale, unless the page says otherwise. */
const STALE_AFTER = 15;

/** Follows the device's own position. The browser may ask the visitor now, so call it only for a press, or once it is allowed. */
export function followDevice(host: FeedHost): void {
  const { clock, settings } = host.world;
  if (!window.isSecureContext)
    return host.fail('browsers give a position only to a page on https or localhost');
  const { geolocation } = navigator;
  const take = followLive(host);
  const reminder = clock.timer(watch);
  let id: number | undefined;
  let bestAccuracy = Infinity;

  function stop(): void {
    reminder.clear();
    if (id !== undefined) geolocation.clearWatch(id);
  }

  function watch(): void {
    stop();
    id = geolocation.watchPosition(onPosition, onError, { enableHighAccuracy: true });
  }

  function onPosition({ coords }: GeolocationPosition): void {
    reminder.setAt(clock.now() + PATIENCE);
    bestAccuracy = Math.min(bestAccuracy, coords.accuracy);
    // A guess never replaces a real fix.
    if (coords.accuracy > ROUGH && bestAccuracy <= ROUGH) return host.skip();
    const place = placeOf(coords.latitude, coords.longitude);
    // What a device calls its heading is its course.
    take({
      ...place,
      source: 'geolocation',
      accuracy: coords.accuracy,
      course: angleOf(coords.heading),
      speed: speedOf(coords.speed),
    });
    host.setStatus('live');
  }

  function onError({ code, PERMISSION_DENIED }: GeolocationPositionError): void {
    if (code === PERMISSION_DENIED) return host.fail('the position was not allowed');
    reminder.setAt(clock.now() + PATIENCE);
    host.setStatus('reconnecting');
  }

  settings.assume(host, { staleAfter: STALE_AFTER });
  onStop(host, () => {
    stop();
    settings.assume(host, undefined);
  });
  watch();
}
