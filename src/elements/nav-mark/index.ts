import '../../runtime/world/events.js';
import { define } from '../../runtime/element/nav-element.js';
import { NavMark } from './nav-mark.js';

define('nav-mark', NavMark);

export { NavMark };

declare global {
  interface HTMLElementTagNameMap {
    'nav-mark': NavMark;
  }
}
