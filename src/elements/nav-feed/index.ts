import '../../runtime/world/events.js';
import { define } from '../../runtime/element/nav-element.js';
import { NavFeed } from './nav-feed.js';

define('nav-feed', NavFeed);

export { NavFeed };

declare global {
  interface HTMLElementTagNameMap {
    'nav-feed': NavFeed;
  }
}
