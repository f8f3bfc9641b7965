import { paintCursor } from '../../draw/cursor.js';
import { gridStep } from '../../draw/grid.js';
import type { Layers } from '../../draw/scene.js';
import { toScreen } from '../../draw/viewport.js';
import type { Camera } from '../../elements/nav-map/camera.js';
import type { NavMap } from '../../elements/nav-map/nav-map.js';
import type { MapAddOn } from '../../elements/nav-map/socket.js';
import { clamp } from '../../geometry/angles.js';
import type { Point } from '../../geometry/space.js';
import { isFromCanvas } from '../../runtime/element/shell.js';
import type { Shell } from '../../runtime/element/shell.js';
import { arrowOf } from '../../runtime/input/keyboard.js';
import { describePlace } from '../../runtime/speech/descriptions.js';
import { order } from './order.js';

export const DESTINATION_WORDS = {
  gotoHint: 'Click a place to go there, or choose one with Shift + arrows and press Enter',
  chosenPlace: '{position}. Enter goes there.',
};

/** With `click-action="goto"`, sends the craft to a place that is clicked, or chosen by keys. */
export class Destination implements MapAddOn {
  /** Where the keys have put the cursor, on the canvas. A map that pans keeps it in the middle. */
  #cursor: Point | undefined;
  /** The pixels that a key moves it by, which is half of the grid. */
  #step = 15;
  readonly #map: NavMap;
  readonly #camera: Camera;

  constructor(map: NavMap) {
    this.#map = map;
    this.#camera = map.kit.camera;
  }

  get enabled(): boolean {
    const { clickAction, setsPose, blind } = this.#map;
    return clickAction === 'goto' && setsPose && !blind;
  }

  clicked(to: Point): void {
    const { world, surface } = this.#map;
    if (!this.enabled || !world || !surface.craft) return;
    this.#cursor = undefined;
    world.input.steering.used = true;
    order(world, surface.craft, { mode: 'goto', to });
  }

  shell(): Shell {
    if (!this.enabled) return {};
    return {
      hint: this.#map.language.word('gotoHint'),
      ...(!this.#map.pans && { classes: 'aims' }),
    };
  }

  onKeyDown(event: KeyboardEvent): boolean {
    const { surface, pans, world } = this.#map;
    const sim = surface.craft;
    const way = event.shiftKey && arrowOf(event);
    if (!this.enabled || !sim || !world || !isFromCanvas(event)) return false;
    const middle = { x: surface.width / 2, y: surface.height / 2 };
    if (event.key === 'Enter') {
      this.clicked(this.#camera.toWorld(this.#cursor ?? middle));
      return true;
    }
    if (!way) return false;
    const { x, y } = this.#cursor ?? toScreen(this.#camera.viewport, sim.craft);
    const moved = {
      x: clamp(x + way.x * this.#step, 0, surface.width),
      y: clamp(y + way.y * this.#step, 0, surface.height),
    };
    const cursor = (this.#cursor = pans ? middle : moved);
    world.input.steering.used = true;
    // After the camera has had the key too.
    queueMicrotask(() =>
      world.announcer.say('cursor', (language) =>
        language.word('chosenPlace', {
          position: describePlace(language, sim, this.#camera.toWorld(cursor)),
        }),
      ),
    );
    world.refresh();
    return !pans;
  }

  readonly layers: Layers = {
    cursor: ({ frame, viewport }) => {
      this.#step = (gridStep(frame, viewport) * viewport.scale) / 2;
      if (this.#cursor && this.enabled) paintCursor(frame, this.#cursor, true);
    },
  };
}
