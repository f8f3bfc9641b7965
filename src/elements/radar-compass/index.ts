import '../../runtime/events.js';
import { define } from '../../runtime/nav-element.js';
import { RadarCompass } from './radar-compass.js';

define('radar-compass', RadarCompass);

export { RadarCompass };

declare global {
  interface HTMLElementTagNameMap {
    'radar-compass': RadarCompass;
  }
}
