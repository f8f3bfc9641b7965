import '../../runtime/events.js';
import { define } from '../../runtime/nav-element.js';
import { NavObstacle } from './nav-obstacle.js';

define('nav-obstacle', NavObstacle);

export { NavObstacle };

declare global {
  interface HTMLElementTagNameMap {
    'nav-obstacle': NavObstacle;
  }
}
