import '../../features/advice/feature.js';
import '../../features/lesson/on-readout.js';
import '../../features/traffic/on-readout.js';
import '../../features/waypoints/on-readout.js';
import '../../loader/for-entries.js';
import '../../runtime/world/events.js';
import { NavQuestion } from '../../features/inputs/nav-question.js';
import { define } from '../../runtime/element/nav-element.js';

define('nav-question', NavQuestion);

export { NavQuestion };

declare global {
  interface HTMLElementTagNameMap {
    'nav-question': NavQuestion;
  }
}
