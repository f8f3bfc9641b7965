import '../../runtime/world/events.js';
import { define } from '../../runtime/element/nav-element.js';
import { RadarCompass } from './radar-compass.js';

define('radar-compass', RadarCompass);

export { RadarCompass };

declare global {
  interface HTMLElementTagNameMap {
    'radar-compass': RadarCompass;
  }
}
