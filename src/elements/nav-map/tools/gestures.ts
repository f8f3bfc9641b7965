import type { Viewpoint } from '../../../api/viewpoint.js';
import { toScreen } from '../../../draw/viewport.js';
import { distanceBetween, pointAlong } from '../../../geometry/points.js';
import type { Point } from '../../../geometry/space.js';
import type { Shell, Tool } from '../../../runtime/element/shell.js';
import { CLICK_SLOP, Drag, FINGER_REACH } from '../../../runtime/input/drag.js';
import type { Camera } from '../camera.js';
import type { CameraControls } from './camera-controls.js';
import type { MapHost } from './map-host.js';
import type { Placer } from './placer.js';

/** A press within this many pixels of the craft's hull takes hold of it. */
const GRIP = 14;

const middleOf = (points: Point[]) => pointAlong(points[0], points[points.length - 1], 0.5);

/** Whether two fingers have both gone some way, and have gone together more than apart. */
function isTwoFingerDrag(from: Point[], to: Point[]): boolean {
  const spread = distanceBetween(to[0], to[1]) - distanceBetween(from[0], from[1]);
  return (
    from.every((finger, i) => distanceBetween(finger, to[i]) > 2 * CLICK_SLOP) &&
    distanceBetween(middleOf(from), middleOf(to)) > Math.abs(spread) + 2 * CLICK_SLOP
  );
}

/** Tells clicks, drags and pinches apart, and hands them to the placer or the camera. */
export class Gestures implements Tool {
  /** Where a press began, while it may still be a click. */
  #pressedAt: Point | undefined;
  #carrying = false;
  /** Whether the press puts the craft there if it turns out to be a click. */
  #clickPlaces = false;
  /** Whether the present gesture has had two fingers, and they have not dragged. */
  #pinched = false;
  /** Where those two came down. */
  #pinchedAt: Point[] | undefined;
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
      grabs: (at) => this.#isOnCraft(at, FINGER_REACH),
      pinches: () => controls.enabled,
      start: (at, { pointerType }) => this.#press(at, pointerType),
      move: (before, after) => this.#move(before, after),
      end: (at, cancelled) => {
        if (this.#pressedAt && !cancelled && this.#clickPlaces) placer.place(camera.toWorld(at));
        this.#pressedAt = undefined;
      },
    });
  }

  shell(sim: Viewpoint): Shell {
    return {
      hint: this.#hints(sim)
        .map((key) => this.#map.language.word(key))
        .join('. '),
      classes: this.#canvasClass(),
      onPointerDown: (event) => this.#drag.begin(event),
      onTouchMove: this.#drag.holdTouch,
    };
  }

  /** The words for the keys that do what the pointer does. */
  #hints(sim: Viewpoint): string[] {
    const steers = this.#map.steers && sim.view.craft.steerable;
    if (this.#controls.enabled) {
      return [
        ...(steers ? ['hint'] : []),
        'cameraHint',
        ...(this.#placer.enabled ? ['centreHint'] : []),
      ];
    }
    if (!steers) return [];
    return [this.#placer.enabled ? 'placeHint' : 'hint'];
  }

  #canvasClass(): string {
    if (this.#controls.enabled) return this.#map.readonly ? '' : 'pans';
    return this.#placer.enabled ? 'aims' : '';
  }

  /** For a press on something else: takes it if the craft is as near as that, in pixels. */
  takeCraft(event: PointerEvent, pixels: number): boolean {
    const isNearer = this.#pixelsToCraft(this.#map.surface.locate(event)) <= pixels + 1;
    if (isNearer) this.#drag.begin(event);
    return isNearer;
  }

  /** To the centre of a craft that can be dragged. */
  #pixelsToCraft(at: Point): number {
    const { surface, camera } = this.#map;
    const sim = surface.craft;
    if (!sim || !this.#placer.enabled || camera === 'follow') return Infinity;
    return distanceBetween(at, toScreen(this.#camera.viewport, sim.craft));
  }

  /** Whether a point is within some pixels of the craft's hull, or of the lesson's dotted circle. */
  #isOnCraft(at: Point, pixels: number): boolean {
    const grip =
      pixels + (this.#map.surface.craft?.settings.radius ?? 0) * this.#camera.viewport.scale;
    return Math.min(this.#pixelsToCraft(at), this.#pixelsToGhost(at)) < grip;
  }

  #pixelsToGhost(at: Point): number {
    const { intent } = this.#placer;
    return intent ? distanceBetween(at, toScreen(this.#camera.viewport, intent.to)) : Infinity;
  }

  #press(at: Point, pointerType: string): boolean {
    const map = this.#map;
    const isTouch = pointerType === 'touch';
    if (map.readonly && isTouch) return false;
    const pans = this.#controls.enabled;
    const isFirst = !this.#drag.count;
    const onCraft = this.#isOnCraft(at, isTouch ? FINGER_REACH : GRIP);
    if (isFirst)
      this.#placer.beginMove(onCraft && this.#pixelsToGhost(at) < this.#pixelsToCraft(at));
    this.#pinched = !isFirst;
    this.#pinchedAt = undefined;
    this.#pressedAt = isFirst ? at : undefined;
    this.#carrying = this.#placer.enabled && isFirst && (!pans || onCraft);
    // The first click on a map that zooms only picks it, so that the wheel works.
    const onlyFocuses = pans && !isTouch && !map.matches(':focus-within');
    this.#clickPlaces = !onlyFocuses && !(onCraft && map.explain);
    if (this.#carrying && !onCraft) {
      this.#pressedAt = undefined;
      this.#placer.place(this.#camera.toWorld(at));
    }
    return this.#carrying || pans;
  }

  #move(before: Point[], after: Point[]): void {
    const to = middleOf(after);
    let from = this.#pressedAt ?? middleOf(before);
    if (this.#pressedAt && distanceBetween(from, to) < CLICK_SLOP) return;
    this.#pressedAt = undefined;
    if (this.#carrying) return this.#placer.carry(this.#camera.toWorld(to));
    if (!this.#controls.enabled) return;
    const keepsFollowing = this.#map.camera === 'follow';
    if (keepsFollowing && this.#pinched && after.length === 2) {
      this.#pinchedAt ??= before;
      this.#pinched = !isTwoFingerDrag(this.#pinchedAt, after);
      from = middleOf(this.#pinchedAt);
    }
    // A pinch should not stop the camera following, nor should the finger that is left of it.
    if (!this.#pinched || !keepsFollowing) this.#controls.pan(to.x - from.x, to.y - from.y);
    if (after.length !== 2) return;
    const spread = distanceBetween(after[0], after[1]) / distanceBetween(before[0], before[1]);
    this.#controls.zoom(spread || 1, to);
  }
}
