import '../../runtime/world/events.js';
import { define } from '../../runtime/element/nav-element.js';
import { NavWaypoint } from './nav-waypoint.js';

define('nav-waypoint', NavWaypoint);

export { NavWaypoint };

declare global {
  interface HTMLElementTagNameMap {
    'nav-waypoint': NavWaypoint;
  }
}
