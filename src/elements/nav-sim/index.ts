import '../../features/advice/feature.js';
import '../../features/earth/feature.js';
import '../../features/games/records.js';
import '../../features/watch/feature.js';
import '../../features/markup/feature.js';
import '../../loader/for-entries.js';
import '../../runtime/world/events.js';
import { define } from '../../runtime/element/nav-element.js';
import { NavSim } from './nav-sim.js';

define('nav-sim', NavSim);

export { NavSim };

declare global {
  interface HTMLElementTagNameMap {
    'nav-sim': NavSim;
  }
}
