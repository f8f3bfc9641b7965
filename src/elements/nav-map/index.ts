import '../../features/advice/feature.js';
import '../../features/asteroids/feature.js';
import '../../features/games/dive.js';
import '../../features/lesson/feature.js';
import '../../features/marks/feature.js';
import '../../features/sound/map-sounds.js';
import '../../features/tiles/feature.js';
import '../../features/touch/feature.js';
import '../../features/traffic/on-scene.js';
import '../../features/trail/feature.js';
import '../../features/waypoints/on-scene.js';
import '../../features/zones/feature.js';
import '../../features/markup/feature.js';
import '../../loader/for-entries.js';
import '../../runtime/world/events.js';
import { define } from '../../runtime/element/nav-element.js';
import { NavMap } from './nav-map.js';

define('nav-map', NavMap);

export { NavMap };

declare global {
  interface HTMLElementTagNameMap {
    'nav-map': NavMap;
  }
}
