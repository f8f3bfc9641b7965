// Puts a map that has been read, and a craft for it, into the page's tags.
import type { NavErrorDetail } from 'navdeck';
import { find } from '../page.js';
import type { OpenMap } from './files.js';
import { findStart } from './survey.js';
import type { CraftChoices } from './survey.js';

const RADAR_WIDTHS = 7;
const SECONDS_TO_FULL_SPEED = 0.8;

export const world = find('nav-sim');
const view = find('nav-map');
const obstacle = find('nav-obstacle');
export const readout = find('collision-readout');

/** Nothing else here may be used until this has resolved. */
export const tagsReady = () => Promise.all([world, view, obstacle, readout].map(navdeck.ready));

export function setSource(file: File | undefined) {
  if (obstacle.src) URL.revokeObjectURL(obstacle.src);
  obstacle.src = file && URL.createObjectURL(file);
}

/** Resolves when the map's shapes are in the world. */
export function loadMap({ file, options, level }: OpenMap) {
  const listening = new AbortController();
  const { signal } = listening;
  return new Promise((resolve, reject) => {
    const refuse = ({ detail }: CustomEvent<NavErrorDetail>) => {
      const cause = detail.message.replace(/^.*?src: (cannot load ".*?": )?/, '');
      reject(new Error(`${file.name} did not open: ${cause}.`));
    };
    // The errors that are only warnings come after `nav-load`.
    obstacle.addEventListener('nav-load', resolve, { signal });
    obstacle.addEventListener('nav-error', refuse, { signal });
    obstacle.as = options.as;
    obstacle.select = options.select.join();
    obstacle.exclude = options.exclude.join();
    obstacle.loadFile = options.loadFile;
    setSource(file);
    readout.unit = level.projection ? 'm' : '';
  }).finally(() => listening.abort());
}

export function setCraft({ width, speed, follow }: CraftChoices) {
  world.radius = width / 2;
  world.radarRange = width * RADAR_WIDTHS;
  world.maxSpeed = speed;
  world.acceleration = speed / SECONDS_TO_FULL_SPEED;
  view.camera = follow ? 'follow' : 'free';
  // Enough decimals to show a move of the craft's radius.
  readout.precision = Math.max(0, Math.ceil(-Math.log10(world.radius)));
}

/** Puts the craft at a good start, with no trail and no pan or zoom. Tells whether there was room. */
export function startAfresh() {
  const start = findStart(world.sim);
  if (start) world.sim.setPose({ ...start, vx: 0, vy: 0 });
  // A map forgets its trail when that is turned off, and its view when its camera changes.
  const { trail, camera } = view;
  Object.assign(view, { trail: 0, camera: 'fit' });
  Object.assign(view, { trail, camera });
  return !!start;
}

export const focus = () => view.focus({ preventScroll: true });
