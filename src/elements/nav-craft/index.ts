import '../../features/advice/feature.js';
import '../../features/earth/feature.js';
import '../../loader/for-entries.js';
import '../../runtime/world/events.js';
import { define } from '../../runtime/element/nav-element.js';
import { NavCraft } from './nav-craft.js';

define('nav-craft', NavCraft);

export { NavCraft };

declare global {
  interface HTMLElementTagNameMap {
    'nav-craft': NavCraft;
  }
}
