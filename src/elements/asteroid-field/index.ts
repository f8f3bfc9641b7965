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
