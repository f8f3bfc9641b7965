import '../../features/advice/feature.js';
import '../../features/earth/feature.js';
import '../../loader/for-entries.js';
import '../../runtime/world/events.js';
import { NavWaypoint } from '../../features/waypoints/nav-waypoint.js';
import { define } from '../../runtime/element/nav-element.js';

define('nav-waypoint', NavWaypoint);

export { NavWaypoint };

declare global {
  interface HTMLElementTagNameMap {
    'nav-waypoint': NavWaypoint;
  }
}
