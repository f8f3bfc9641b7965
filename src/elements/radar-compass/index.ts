import '../../features/advice/feature.js';
import '../../features/games/news.js';
import '../../features/radar/feature.js';
import '../../features/sound/ping.js';
import '../../features/touch/feature.js';
import '../../features/traffic/on-compass.js';
import '../../features/waypoints/on-compass.js';
import '../../features/zones/news.js';
import '../../loader/for-entries.js';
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
