import '/dist/index.js';
import { expect } from 'chai';
import { can, emulateMedia, releaseAll } from './input.js';

export const INSTRUMENTS = ['radar-compass', 'nav-map', 'asteroid-field', 'collision-readout'];

// Taken now, so that tests which count frames and timers do not count ours.
const requestFrame = requestAnimationFrame.bind(window);
const startTimer = setTimeout.bind(window);
export const sleep = (ms) => new Promise((resolve) => startTimer(resolve, ms));

export async function frames(count = 3) {
  for (let i = 0; i < count; i++) await new Promise(requestFrame);
}

/** Waits until the test gives something truthy, and returns that. */
export async function until(test, ms = 6000) {
  for (const deadline = performance.now() + ms; performance.now() < deadline; await frames(1)) {
    const result = test();
    if (result) return result;
  }
  throw new Error(`Never became true: ${test}`);
}

const cleanups = [];
export const afterTest = (cleanup) => cleanups.push(cleanup);

/** Puts markup on the page, and gives a finder for its elements once they are painted. */
export async function mount(markup) {
  const box = document.body.appendChild(document.createElement('div'));
  afterTest(() => box.remove());
  box.innerHTML = markup;
  await frames(1);
  // A busy browser can take many frames to tell the tags that they are on screen.
  await new Promise((resolve) =>
    new IntersectionObserver((_, observer) => resolve(observer.disconnect())).observe(box),
  );
  await frames(2);
  return Object.assign((selector) => box.querySelector(selector), { box });
}

/** Collects the details of an event until the test ends. */
export function listen(target, type) {
  const details = [];
  const listener = (event) => details.push(event.detail);
  target.addEventListener(type, listener);
  afterTest(() => target.removeEventListener(type, listener));
  return details;
}

/** Records the calls of a method until the test ends. `replacement` runs in its place. */
export function spy(object, name, replacement = object[name]) {
  const original = object[name];
  const calls = [];
  object[name] = function (...args) {
    calls.push(args);
    return replacement.apply(this, args);
  };
  afterTest(() => (object[name] = original));
  return calls;
}

export const silenceWarnings = () => spy(console, 'warn', () => {});

export const inside = (tag, selector) => tag.shadowRoot.querySelector(selector);
export const part = (tag, name) => inside(tag, `[part~="${name}"]`);
export const canvasOf = (tag) => inside(tag, 'canvas');
export const figure = (readout, name) => part(readout, name).querySelector('dd').textContent.trim();

/** The client point at shares of an element's width and height. */
export function pointIn(element, across = 0.5, down = 0.5) {
  const { left, top, width, height } = element.getBoundingClientRect();
  return [left + across * width, top + down * height];
}

export const onCanvas = (tag, across, down) => pointIn(canvasOf(tag), across, down);

export const picture = (tag) => canvasOf(tag).toDataURL();

/** Where the pixels of a pure colour are, as shares of the canvas. */
export function pixelsOf(tag, [red, green, blue]) {
  const canvas = canvasOf(tag);
  const { width, height } = canvas;
  const copy = Object.assign(document.createElement('canvas'), { width, height }).getContext('2d');
  copy.drawImage(canvas, 0, 0);
  const { data } = copy.getImageData(0, 0, width, height);
  const found = [];
  for (let i = 0; i < data.length; i += 4) {
    const off =
      Math.abs(data[i] - red) + Math.abs(data[i + 1] - green) + Math.abs(data[i + 2] - blue);
    if (off < 60 && data[i + 3] > 200)
      found.push({ x: ((i / 4) % width) / width, y: Math.floor(i / 4 / width) / height });
  }
  return found;
}

export const MAGENTA = [255, 0, 255];

export function middleOf(pixels) {
  expect(pixels).not.to.be.empty;
  const mean = (axis) => pixels.reduce((sum, pixel) => sum + pixel[axis], 0) / pixels.length;
  return { x: mean('x'), y: mean('y') };
}

export function expectNear(point, x, y, tolerance = 1e-6) {
  expect(point.x, 'x').to.be.closeTo(x, tolerance);
  expect(point.y, 'y').to.be.closeTo(y, tolerance);
}

/** The texts that a tag paints on its next frame, with their boxes. */
export async function paintedTexts(tag) {
  const context = canvasOf(tag).getContext('2d');
  let texts = [];
  context.clearRect = (...args) => {
    texts = [];
    CanvasRenderingContext2D.prototype.clearRect.apply(context, args);
  };
  context.fillText = (text, x, y) => {
    const { width } = context.measureText(text);
    const left = x - width * { left: 0, center: 0.5, right: 1 }[context.textAlign];
    texts.push({ text, left, right: left + width, top: y - 6, bottom: y + 6 });
  };
  tag.world.refresh();
  await frames(2);
  delete context.fillText;
  delete context.clearRect;
  return texts;
}

export async function withMedia(test, features) {
  if (!can.emulateMedia) test.skip();
  afterTest(() => emulateMedia());
  await emulateMedia(features);
}

/** Call it once in each file. */
export function cleanUpAfterEach() {
  afterEach(async () => {
    await releaseAll();
    for (const cleanup of cleanups.splice(0).reverse()) await cleanup();
    scrollTo(0, 0);
  });
}
