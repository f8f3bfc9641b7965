import '../../features/advice/feature.js';
import '../../features/games/news.js';
import '../../features/lesson/on-readout.js';
import '../../features/touch/feature.js';
import '../../features/traffic/on-readout.js';
import '../../features/waypoints/on-readout.js';
import '../../features/zones/news.js';
import '../../loader/for-entries.js';
import '../../runtime/world/events.js';
import { define } from '../../runtime/element/nav-element.js';
import { CollisionReadout } from './collision-readout.js';

define('collision-readout', CollisionReadout);

export { CollisionReadout };

declare global {
  interface HTMLElementTagNameMap {
    'collision-readout': CollisionReadout;
  }
}
