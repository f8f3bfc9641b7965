import './on-compass.js';
import './on-scene.js';
