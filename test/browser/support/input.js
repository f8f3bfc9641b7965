// Real, trusted input for tests. Coordinates are client coordinates, rounded to whole pixels
// because WebDriver takes no others. Await every call.
import { executeServerCommand } from '@web/test-runner-commands';

function detectBrowser() {
  if (navigator.userAgent.includes('Firefox/')) return 'firefox';
  return navigator.userAgent.includes('Chrome/') ? 'chromium' : 'webkit';
}

/** 'chromium', 'firefox' or 'webkit'. */
export const browserName = detectBrowser();

/** Which of the optional commands this browser has: `if (!can.touch) this.skip()`. */
export const can = Object.freeze({
  touch: browserName !== 'webkit',
  setPixelRatio: browserName !== 'webkit',
  emulateTouch: browserName === 'chromium',
  emulateMedia: browserName === 'chromium',
  collectGarbage: browserName === 'chromium',
});

const heldKeys = new Set();
const fingers = new Set();
let mouseIsDown = false;

const run = (name, ...args) => executeServerCommand('navdeck-input', { name, args });

// Taken now, so that tests which count or fake frames do not see ours.
const requestFrame = requestAnimationFrame.bind(window);

/** Waits out a whole frame, in which browsers deliver the events that they batch. */
const settle = () => new Promise((resolve) => requestFrame(() => requestFrame(resolve)));

/** Browsers disagree on a point outside the viewport: some throw and some send nothing. */
function pixel(x, y) {
  const [left, top] = [Math.round(x), Math.round(y)];
  if (left >= 0 && left < innerWidth && top >= 0 && top < innerHeight) return [left, top];
  throw new RangeError(`(${x}, ${y}) is outside the ${innerWidth}×${innerHeight} viewport.`);
}

/** Holds a key: one character, or a name such as 'ArrowUp', 'Space' or 'Shift'. */
export async function keyDown(key) {
  await run('keyDown', key);
  heldKeys.add(key);
}

export async function keyUp(key) {
  heldKeys.delete(key);
  await run('keyUp', key);
}

export async function press(key) {
  await keyDown(key);
  await keyUp(key);
}

export async function mouseMove(x, y) {
  await run('mouseMove', ...pixel(x, y));
}

export async function mouseDown() {
  await run('mouseDown');
  mouseIsDown = true;
}

export async function mouseUp() {
  mouseIsDown = false;
  await run('mouseUp');
}

export function click(x, y) {
  return drag([x, y]);
}

/** Presses at the first `[x, y]`, moves through the others and lets go at the last. */
export async function drag(start, ...path) {
  await mouseMove(...start);
  await mouseDown();
  for (const point of path) await mouseMove(...point);
  await mouseUp();
}

/** Turns the wheel over a point. A positive `deltaY` scrolls down. */
export async function wheel(x, y, deltaY) {
  await mouseMove(x, y);
  await run('wheel', ...pixel(x, y), Math.round(deltaY));
  await settle();
}

/**
 * Puts down ('start'), moves ('move') or lifts ('end') the fingers in `points`, each `{ x, y, id }`,
 * one after another. Other fingers stay where they are. 'end' without points lifts them all.
 */
export async function touch(type, points = []) {
  if (!['start', 'move', 'end'].includes(type)) {
    throw new Error(`The touch type is "${type}". Expected start, move or end.`);
  }
  const liftAll = type === 'end' && points.length === 0;
  for (const { id = 0, ...at } of liftAll ? [...fingers].map((id) => ({ id })) : points) {
    if (fingers.has(id) === (type === 'start')) {
      throw new Error(`Finger ${id} is ${fingers.has(id) ? 'already' : 'not'} down.`);
    }
    const [x, y] = type === 'end' ? [] : pixel(at.x, at.y);
    await run('touch', type, { id, x, y });
    if (type === 'end') fingers.delete(id);
    else fingers.add(id);
  }
  await settle();
}

/**
 * Lets go of every key, the mouse button and every finger, and takes focus back if Tab has carried
 * it out of the page. Made for `afterEach`.
 */
export async function releaseAll() {
  for (const key of [...heldKeys].reverse()) await keyUp(key);
  if (mouseIsDown) await mouseUp();
  if (fingers.size > 0) await touch('end');
  if (!document.hasFocus()) await run('focus');
}

/**
 * Makes `(pointer: coarse)` match, as on a phone. Turning it off brings back the machine's own
 * pointer, which is `none` rather than `fine` where there is no mouse.
 */
export async function emulateTouch(on) {
  await run('emulateTouch', on);
  await settle();
}

/**
 * Sets `colorScheme` ('dark'), `reducedMotion` ('reduce') and `forcedColors` ('active').
 * Whatever is left out returns to its default, so `emulateMedia()` resets all three.
 */
export async function emulateMedia(features = {}) {
  await run('emulateMedia', features);
  await settle();
}

export async function setPixelRatio(ratio) {
  await run('setPixelRatio', ratio);
  await settle();
}

export async function collectGarbage() {
  // The last frame's layout still holds the elements that were removed since.
  await settle();
  await run('collectGarbage');
}
