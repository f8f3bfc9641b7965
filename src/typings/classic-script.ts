// The types of dist/navdeck.js, which registers every tag and exports nothing.
import '../index.js';
