import '../../features/advice/feature.js';
import '../../features/watch/zone-circle.js';
import '../../loader/for-entries.js';
import '../../runtime/world/events.js';
import { NavZone } from '../../features/zones/nav-zone.js';
import { define } from '../../runtime/element/nav-element.js';

define('nav-zone', NavZone);

export { NavZone };

declare global {
  interface HTMLElementTagNameMap {
    'nav-zone': NavZone;
  }
}
