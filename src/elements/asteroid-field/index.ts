import '../../features/advice/feature.js';
import '../../features/asteroids/hit-circles.js';
import '../../features/games/arcade.js';
import '../../features/marks/feature.js';
import '../../features/sound/field-sounds.js';
import '../../features/touch/feature.js';
import '../../features/traffic/on-scene.js';
import '../../features/waypoints/on-scene.js';
import '../../features/zones/feature.js';
import '../../loader/for-entries.js';
import '../../runtime/world/events.js';
import { AsteroidField } from '../../features/asteroids/asteroid-field.js';
import { define } from '../../runtime/element/nav-element.js';

define('asteroid-field', AsteroidField);

export { AsteroidField };

declare global {
  interface HTMLElementTagNameMap {
    'asteroid-field': AsteroidField;
  }
}
