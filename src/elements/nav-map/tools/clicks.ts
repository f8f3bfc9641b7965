import { distanceBetween } from '../../../geometry/points.js';
import type { Point } from '../../../geometry/space.js';
import { isFromCanvas } from '../../../runtime/element/shell.js';
import type { Shell, Tool } from '../../../runtime/element/shell.js';
import { CLICK_SLOP } from '../../../runtime/input/drag.js';
import { fire } from '../../../runtime/world/events.js';
import type { Camera } from '../camera.js';
import type { MapHost } from './map-host.js';

/** Tells the page where in the world the visitor has clicked, whatever else that does. */
export class Clicks implements Tool {
  /** The page hears of Enter before any tool that would use it up, apart from a game. */
  readonly precedence = 1;
  /** The place in the world is taken at the press, before a following camera has moved on. */
  #pressed: { at: Point; place: Point } | undefined;
  readonly #onClick: (place: Point) => void;
  readonly #map: MapHost;
  readonly #camera: Camera;

  constructor(map: MapHost, camera: Camera, onClick: (place: Point) => void) {
    this.#onClick = onClick;
    this.#map = map;
    this.#camera = camera;
  }

  shell(): Shell {
    return {
      onPointerDown: (event) => {
        const at = this.#map.surface.locate(event);
        this.#pressed = { at, place: this.#camera.toWorld(at) };
      },
      onClick: (event) => {
        const pressed = this.#pressed;
        this.#pressed = undefined;
        const isClick =
          pressed && distanceBetween(pressed.at, this.#map.surface.locate(event)) < CLICK_SLOP;
        if (!isClick) return;
        this.#onClick({ ...pressed.place });
        fire(this.#map, 'nav-click', pressed.place);
      },
    };
  }

  /** Enter clicks the middle of the view, and may go on to place the craft there. */
  onKeyDown(event: KeyboardEvent): boolean {
    const { width, height } = this.#map.surface;
    if (event.key === 'Enter' && !event.repeat && isFromCanvas(event))
      fire(this.#map, 'nav-click', this.#camera.toWorld({ x: width / 2, y: height / 2 }));
    return false;
  }
}
