import { clamp } from '../../../geometry/angles.js';
import type { Point } from '../../../geometry/space.js';
import { toolButton } from '../../../runtime/element/buttons.js';
import type { Shell, Tool } from '../../../runtime/element/shell.js';
import { arrowOf } from '../../../runtime/input/keyboard.js';
import type { Camera } from '../camera.js';
import type { MapHost } from './map-host.js';

/** The pixels that a key pans by, and the factor that a key or a button zooms by. */
const [KEY_PAN, ZOOM_STEP] = [40, 1.5];
/** The wheel doubles the zoom in this many pixels, and one event counts for half of that at most. */
const PIXELS_TO_DOUBLE = 300;
const PIXELS_PER_LINE = 30;
/** A pinch on a touchpad arrives as a wheel with Control, in small steps. */
const PINCH_GAIN = 5;

function pixelsOf({ deltaY, deltaMode, ctrlKey }: WheelEvent): number {
  if (deltaMode !== WheelEvent.DOM_DELTA_PIXEL) return deltaY * PIXELS_PER_LINE;
  return ctrlKey ? deltaY * PINCH_GAIN : deltaY;
}

/** Pans and zooms by button, key and wheel. */
export class CameraControls implements Tool {
  readonly #map: MapHost;
  readonly #camera: Camera;

  constructor(map: MapHost, camera: Camera) {
    this.#map = map;
    this.#camera = camera;
  }

  get enabled(): boolean {
    return this.#map.pans;
  }

  pan(dx: number, dy: number): void {
    this.#camera.pan(dx, dy);
    this.#map.world?.refresh();
  }

  /** Tells whether it could. */
  zoom(factor: number, at?: Point): boolean {
    const zoomed = this.#camera.zoomBy(factor, at);
    this.#map.world?.refresh();
    return zoomed;
  }

  shell(): Shell {
    if (!this.enabled) return {};
    const { word } = this.#map.language;
    const frame = 'M3 6V3h3m4 0h3v3m0 4v3h-3m-4 0H3v-3m5-2h0';
    const target = 'M8 2v2m0 8v2M2 8h2m8 0h2M8 4a4 4 0 1 0 .01 0M8 8h0';
    return {
      role: 'application',
      tools: [
        this.#map.blind ? '' : toolButton('centre', word('centre'), target, () => this.#centre()),
        toolButton('zoom-in', word('zoomIn'), 'M4 8h8M8 4v8', () => this.zoom(ZOOM_STEP)),
        toolButton('zoom-out', word('zoomOut'), 'M4 8h8', () => this.zoom(1 / ZOOM_STEP)),
        toolButton('reset', word('reset'), frame, () => this.#reset()),
      ],
      onWheel: this.#onWheel,
    };
  }

  onKeyDown(event: KeyboardEvent): boolean {
    if (!this.enabled) return false;
    const { key } = event;
    const way = event.shiftKey && arrowOf(event);
    if (way) this.pan(-way.x * KEY_PAN, -way.y * KEY_PAN);
    else if (key === '+' || key === '=') this.zoom(ZOOM_STEP);
    else if (key === '-') this.zoom(1 / ZOOM_STEP);
    else if (key.toLowerCase() === 'c' && !this.#map.blind) this.#centre();
    else if (key === '0') this.#reset();
    else return false;
    return true;
  }

  #centre(): void {
    const { world, surface } = this.#map;
    if (surface.craft) this.#camera.centreOn(surface.craft.craft);
    world?.refresh();
  }

  #reset(): void {
    this.#camera.reset();
    this.#map.world?.refresh();
  }

  /** The wheel is the page's, unless the visitor has picked the map or asks with Control. */
  readonly #onWheel = (event: WheelEvent): void => {
    const map = this.#map;
    if (!event.ctrlKey && !event.metaKey && (map.readonly || !map.matches(':focus-within'))) return;
    const doublings = clamp(-pixelsOf(event) / PIXELS_TO_DOUBLE, -0.5, 0.5);
    if (this.zoom(2 ** doublings, map.surface.locate(event))) event.preventDefault();
  };
}
