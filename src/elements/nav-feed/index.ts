import '../../features/advice/feature.js';
import '../../loader/for-entries.js';
import '../../runtime/world/events.js';
import { NavFeed } from '../../features/feeds/nav-feed.js';
import { define } from '../../runtime/element/nav-element.js';

define('nav-feed', NavFeed);

export { NavFeed };

declare global {
  interface HTMLElementTagNameMap {
    'nav-feed': NavFeed;
  }
}
