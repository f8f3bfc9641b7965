// Puts a map that has been read, and a craft for it, into the page's tags.

/* global findStart */

const RADAR_WIDTHS = 7;
const SECONDS_TO_FULL_SPEED = 0.8;

const world = document.querySelector('nav-sim');
const view = document.querySelector('nav-map');
const obstacle = document.querySelector('nav-obstacle');
const readout = document.querySelector('collision-readout');

function setSource(file) {
  if (obstacle.src) URL.revokeObjectURL(obstacle.src);
  obstacle.src = file && URL.createObjectURL(file);
}

/** Resolves when the map's shapes are in the world. */
function loadMap({ file, options, level }) {
  const listening = new AbortController();
  const { signal } = listening;
  return new Promise((resolve, reject) => {
    const refuse = ({ detail }) => {
      const cause = detail.message.replace(/^.*?src: (cannot load ".*?": )?/, '');
      reject(new Error(`${file.name} did not open: ${cause}.`));
    };
    // The errors that are only warnings come after `nav-load`.
    obstacle.addEventListener('nav-load', resolve, { signal });
    obstacle.addEventListener('nav-error', refuse, { signal });
    Object.assign(obstacle, options);
    setSource(file);
    readout.unit = level.projection ? 'm' : '';
  }).finally(() => listening.abort());
}

function setCraft({ width, speed, follow }) {
  world.radius = width / 2;
  world.radarRange = width * RADAR_WIDTHS;
  world.maxSpeed = speed;
  world.acceleration = speed / SECONDS_TO_FULL_SPEED;
  view.camera = follow ? 'follow' : 'free';
  // Enough decimals to show a move of the craft's radius.
  readout.precision = Math.max(0, Math.ceil(-Math.log10(world.radius)));
}

/** Puts the craft at a good start, with no trail and no pan or zoom. Tells whether there was room. */
function startAfresh() {
  const start = findStart(world.sim);
  if (start) world.sim.setPose({ ...start, vx: 0, vy: 0 });
  // A map forgets its trail when that is turned off, and its view when its camera changes.
  const { trail, camera } = view;
  Object.assign(view, { trail: 0, camera: 'fit' });
  Object.assign(view, { trail, camera });
  return !!start;
}

window.stage = {
  sim: world.sim,
  loadMap,
  setCraft,
  startAfresh,
  clear: () => setSource(undefined),
  focus: () => view.focus({ preventScroll: true }),
};
