import '../../features/advice/feature.js';
import '../../loader/for-entries.js';
import '../../runtime/world/events.js';
import { NavInput } from '../../features/inputs/nav-input.js';
import { define } from '../../runtime/element/nav-element.js';

define('nav-input', NavInput);

export { NavInput };

declare global {
  interface HTMLElementTagNameMap {
    'nav-input': NavInput;
  }
}
