import '../../features/advice/feature.js';
import '../../loader/for-entries.js';
import '../../runtime/world/events.js';
import { NavAsteroid } from '../../features/asteroids/nav-asteroid.js';
import { define } from '../../runtime/element/nav-element.js';

define('nav-asteroid', NavAsteroid);

export { NavAsteroid };

declare global {
  interface HTMLElementTagNameMap {
    'nav-asteroid': NavAsteroid;
  }
}
