// All that the loader can fetch, with what asks for it. A module installs itself when it arrives.
// A name with a hyphen is a tag's, and its module's default export is the class.

import type { Simulation } from '../api/simulation.js';
import type { Catalogue } from '../loader/supplier.js';
import { has, hasPoster, hasStrangers, inWorld, showsTouchPad } from '../loader/triggers.js';
import { PARTS } from './parts.js';

/** The editor makes tags that the page may not have yet. */
const isEditing = has('nav-map', 'edit');
const hasScene = (sim: Simulation) => sim.view.scene;
const hasOthers = ({ view }: Simulation) => view.fleet.length > 1 || view.fleet[0].label;
const hasSensors = (sim: Simulation) => sim.fleet[0].options.sensors;

// prettier-ignore
export const CATALOGUE: Catalogue = {
  // Providers come before the tags that look for them, so that each joins its world only once.
  'nav-sim': { load: () => import('../elements/nav-sim/nav-sim.js') },
  'nav-map': { load: () => import('../elements/nav-map/nav-map.js') },
  'asteroid-field': { load: () => import('./asteroids/asteroid-field.js') },
  'nav-level': { load: () => import('./games/nav-level.js'), when: [isEditing] },
  'radar-compass': { load: () => import('../elements/radar-compass/radar-compass.js') },
  'collision-readout': { load: () => import('../elements/collision-readout/collision-readout.js') },
  'nav-obstacle': { load: () => import('../elements/nav-obstacle/nav-obstacle.js'), when: [isEditing] },
  'nav-craft': { load: () => import('../elements/nav-craft/nav-craft.js'), when: [isEditing] },
  'nav-zone': { load: () => import('./zones/nav-zone.js'), when: [isEditing] },
  'nav-mark': { load: () => import('./marks/nav-mark.js'), when: [isEditing] },
  'nav-controls': { load: () => import('../elements/nav-controls/nav-controls.js') },
  'nav-feed': { load: () => import('./feeds/nav-feed.js') },
  'nav-waypoint': { load: () => import('./waypoints/nav-waypoint.js'), when: [isEditing] },
  'nav-asteroid': { load: () => import('./asteroids/nav-asteroid.js'), when: [isEditing] },
  'nav-input': { load: () => import('./inputs/nav-input.js') },
  'nav-question': { load: () => import('./inputs/nav-question.js') },

  scripting: { load: () => import('./markup/feature.js') },
  posters: { load: () => import('./posters/feature.js'), when: [hasPoster] },
  lesson: { load: () => import('./lesson/feature.js'), when: [has('nav-map', 'explain')] },
  quantities: { load: () => import('./lesson/on-readout.js'), fields: ['side-a', 'side-b', 'side-c', 'semi-perimeter', 'area', 'height', 'factor', 'dx', 'dy'] },
  trail: { load: () => import('./trail/feature.js'), when: [has('nav-map', 'trail')] },
  tiles: { load: () => import('./tiles/feature.js'), when: [has('nav-map', 'tiles')] },
  radar: { load: () => import('./radar/feature.js'), when: [has('radar-compass', 'outlines'), has('radar-compass', 'sweep')] },
  ping: { load: () => import('./sound/ping.js'), when: [has('radar-compass', 'sound')] },
  fieldSounds: { load: () => import('./sound/field-sounds.js'), when: [has('asteroid-field', 'sound')] },
  mapSounds: { load: () => import('./sound/map-sounds.js'), when: [has('nav-map', 'sound')] },
  touch: { load: () => import('./touch/feature.js'), when: [showsTouchPad] },
  advice: { load: () => import('./advice/feature.js'), when: [hasStrangers] },
  asteroids: { load: () => import('./asteroids/feature.js'), when: [inWorld(({ view }) => view.hasAsteroidField)] },
  hitCircles: { load: () => import('./asteroids/hit-circles.js'), when: [has('asteroid-field', 'hit-circles')] },
  arcade: { load: () => import('./games/arcade.js'), when: [has('asteroid-field', 'game')] },
  dive: { load: () => import('./games/dive.js'), when: [has('nav-map', 'blind')] },
  games: { load: () => import('./games/feature.js'), when: [has('nav-zone', 'finish'), has('nav-craft', 'lives'), has('nav-craft', 'fires'), has('*', 'score'), inWorld(hasScene)] },
  zones: { load: () => import('./zones/feature.js'), when: [inWorld(({ view }) => view.zones.length)] },
  marks: { load: () => import('./marks/feature.js'), when: [inWorld(({ view }) => view.marks.length)] },
  waypoints: { load: () => import('./waypoints/feature.js'), when: [inWorld((sim) => sim.waypoints.length)] },
  waypointFields: { load: () => import('./waypoints/on-readout.js'), fields: ['next', 'eta', 'xte'] },
  traffic: { load: () => import('./traffic/feature.js'), when: [has('nav-craft', 'label'), has('nav-feed', 'src'), inWorld(hasOthers), inWorld(hasSensors)] },
  trafficFields: { load: () => import('./traffic/on-readout.js'), fields: ['cpa', 'tcpa', 'sensors', 'traffic'] },
  earth: { load: () => import('./earth/feature.js'), when: [has('*', 'lat')] },
  watch: { load: () => import('./watch/feature.js'), when: [has('nav-sim', 'unit-system')] },
  anchor: { load: () => import('./watch/zone-circle.js'), when: [has('nav-zone', 'anchor'), has('nav-zone', 'lat')] },
  ...PARTS,
};

export const TAG_NAMES = Object.keys(CATALOGUE).filter((name) => name.includes('-'));
