import '../../features/advice/feature.js';
import '../../features/games/feature.js';
import '../../loader/for-entries.js';
import '../../runtime/world/events.js';
import { define } from '../../runtime/element/nav-element.js';
import { NavControls } from './nav-controls.js';

define('nav-controls', NavControls);

export { NavControls };

declare global {
  interface HTMLElementTagNameMap {
    'nav-controls': NavControls;
  }
}
