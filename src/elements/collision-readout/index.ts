import '../../runtime/world/events.js';
import { define } from '../../runtime/element/nav-element.js';
import { CollisionReadout } from './collision-readout.js';

define('collision-readout', CollisionReadout);

export { CollisionReadout };

declare global {
  interface HTMLElementTagNameMap {
    'collision-readout': CollisionReadout;
  }
}
