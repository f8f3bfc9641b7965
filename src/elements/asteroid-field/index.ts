import '../../runtime/world/events.js';
import { define } from '../../runtime/element/nav-element.js';
import { AsteroidField } from './asteroid-field.js';

define('asteroid-field', AsteroidField);

export { AsteroidField };

declare global {
  interface HTMLElementTagNameMap {
    'asteroid-field': AsteroidField;
  }
}
