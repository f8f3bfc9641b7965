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
