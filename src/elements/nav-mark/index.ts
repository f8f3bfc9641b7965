import '../../features/advice/feature.js';
import '../../loader/for-entries.js';
import '../../runtime/world/events.js';
import { NavMark } from '../../features/marks/nav-mark.js';
import { define } from '../../runtime/element/nav-element.js';

define('nav-mark', NavMark);

export { NavMark };

declare global {
  interface HTMLElementTagNameMap {
    'nav-mark': NavMark;
  }
}
