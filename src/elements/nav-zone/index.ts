import '../../runtime/world/events.js';
import { define } from '../../runtime/element/nav-element.js';
import { NavZone } from './nav-zone.js';

define('nav-zone', NavZone);

export { NavZone };

declare global {
  interface HTMLElementTagNameMap {
    'nav-zone': NavZone;
  }
}
