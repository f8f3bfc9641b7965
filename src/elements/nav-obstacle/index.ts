import '../../features/advice/feature.js';
import '../../loader/for-entries.js';
import '../../runtime/world/events.js';
import { define } from '../../runtime/element/nav-element.js';
import { NavObstacle } from './nav-obstacle.js';

define('nav-obstacle', NavObstacle);

export { NavObstacle };

declare global {
  interface HTMLElementTagNameMap {
    'nav-obstacle': NavObstacle;
  }
}
