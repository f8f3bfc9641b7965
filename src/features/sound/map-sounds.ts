import type { MapSocket } from '../../elements/nav-map/nav-map.js';
import { addOn } from '../../runtime/element/add-ons.js';
import { SoundSwitch } from './sound-switch.js';

addOn<MapSocket>('nav-map', (map) => new SoundSwitch(map));
