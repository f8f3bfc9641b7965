import '../../features/advice/feature.js';
import '../../loader/for-entries.js';
import '../../runtime/world/events.js';
import { NavLevel } from '../../features/games/nav-level.js';
import { define } from '../../runtime/element/nav-element.js';

define('nav-level', NavLevel);

export { NavLevel };

declare global {
  interface HTMLElementTagNameMap {
    'nav-level': NavLevel;
  }
}
