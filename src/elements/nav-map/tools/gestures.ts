import { distanceBetween, pointAlong } from '../../../geometry/points.js';
import type { Point } from '../../../geometry/space.js';
import type { Shell } from '../../../runtime/element/instrument.js';
import { Drag } from '../../../runtime/input/drag.js';
import type { Simulation } from '../../../sim/index.js';
import type { Camera } from '../camera.js';
import type { CameraControls } from './camera-controls.js';
import type { Placer } from './placer.js';
import type { MapHost, Tool } from './tool.js';

/** A press that strays farther than this many pixels is a drag, not a click. */
const CLICK_SLOP = 5;
/** A press within this many pixels of the craft's hull takes hold of it. */
const GRIP = 14;

const middleOf = (points: Point[]) => pointAlong(points[0], points[points.length - 1], 0.5);

/** Tells clicks, drags and pinches apart, and hands them to the placer or the camera. */
export class Gestures implements Tool {
  /** Where a press began, while it may still be a click. */
  #pressedAt: Point | undefined;
  #carrying = false;
  readonly #drag: Drag;
  readonly #map: MapHost;
  readonly #camera: Camera;
  readonly #controls: CameraControls;
  readonly #placer: Placer;

  constructor(map: MapHost, camera: Camera, controls: CameraControls, placer: Placer) {
    this.#map = map;
    this.#camera = camera;
    this.#controls = controls;
    this.#placer = placer;
    this.#drag = new Drag(map.surface, {
      start: (at, { pointerType }) => this.#press(at, pointerType),
      move: (before, after) => this.#move(before, after),
      end: (at, cancelled) => {
        if (this.#pressedAt && !cancelled && !this.#carrying) placer.place(camera.toWorld(at));
        this.#pressedAt = undefined;
      },
    });
  }

  shell(sim: Simulation): Shell {
    return {
      hint: this.#hints(sim)
        .map((key) => this.#map.language.word(key))
        .join('. '),
      classes: this.#canvasClass(),
      onPointerDown: (event) => this.#drag.begin(event),
    };
  }

  /** The words for the keys that do what the pointer does. */
  #hints(sim: Simulation): string[] {
    const steers = this.#map.steers && sim.view.craft.steerable;
    if (this.#controls.enabled) return steers ? ['hint', 'cameraHint'] : ['cameraHint'];
    if (!steers) return [];
    return [this.#placer.enabled ? 'placeHint' : 'hint'];
  }

  #canvasClass(): string {
    if (this.#controls.enabled) return this.#map.readonly ? '' : 'pans';
    return this.#placer.enabled ? 'drags' : '';
  }

  #press(at: Point, pointerType: string): boolean {
    const { sim, readonly, camera, explain } = this.#map;
    if (!sim || (readonly && pointerType === 'touch')) return false;
    const point = this.#camera.toWorld(at);
    const grip = sim.settings.radius + GRIP / this.#camera.viewport.scale;
    const onCraft = distanceBetween(point, sim.craft) < grip;
    const isFirst = !this.#drag.count;
    this.#pressedAt = isFirst ? at : undefined;
    this.#carrying =
      this.#placer.enabled && (camera === 'fit' || (camera === 'free' && onCraft && isFirst));
    if (this.#carrying && !(onCraft && explain)) this.#placer.place(point);
    return this.#carrying || this.#controls.enabled;
  }

  #move(before: Point[], after: Point[]): void {
    if (this.#carrying) return this.#placer.carry(this.#camera.toWorld(after[0]));
    const to = middleOf(after);
    const from = this.#pressedAt ?? middleOf(before);
    if (this.#pressedAt && distanceBetween(from, to) < CLICK_SLOP) return;
    this.#pressedAt = undefined;
    // A pinch alone should not stop the camera following.
    if (after.length < 2 || this.#map.camera === 'free')
      this.#controls.pan(to.x - from.x, to.y - from.y);
    if (after.length !== 2) return;
    const spread = distanceBetween(after[0], after[1]) / distanceBetween(before[0], before[1]);
    this.#controls.zoom(spread || 1, to);
  }
}
