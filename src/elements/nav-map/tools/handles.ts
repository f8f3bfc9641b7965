import { html } from 'lit';
import { pair } from '../../../draw/figures.js';
import { withText } from '../../../draw/pen.js';
import { toScreen } from '../../../draw/viewport.js';
import { clamp, southOf } from '../../../geometry/angles.js';
import { cornerListsOf } from '../../../geometry/corners.js';
import { distanceBetween } from '../../../geometry/points.js';
import type { Point } from '../../../geometry/space.js';
import type { Shell } from '../../../runtime/element/instrument.js';
import { ShapeSources } from '../../../runtime/element/shape-source.js';
import { Drag } from '../../../runtime/input/drag.js';
import { arrowOf, isTaken } from '../../../runtime/input/keyboard.js';
import type { World } from '../../../runtime/world/world.js';
import type { Camera } from '../camera.js';
import type { Layer } from '../layers/layer.js';
import type { Gestures } from './gestures.js';
import type { MapHost, Tool } from './tool.js';

/** Every handle is a tab stop, so a shape with more corners than this, such as a curve, has none. */
const MOST_CORNERS = 16;
const MOST_HANDLES = 48;
/** The pixels across a handle's ring, for the usual font size. */
const HANDLE_SIZE = 8;

interface Corner extends Point {
  moveTo(to: Point): void;
}

function cornersOf(world: World): Corner[] {
  const corners: Corner[] = [];
  for (const source of world.shared(ShapeSources).all) {
    source.shapes.slice(0, MOST_HANDLES).forEach((shape, index) =>
      (shape.secret ? [] : cornerListsOf(shape)).forEach((points, list) => {
        for (let at = 0; at < points.length && points.length <= 2 * MOST_CORNERS; at += 2) {
          const moveTo = ({ x, y }: Point) => {
            const lists = cornerListsOf(source.shapes[index]).map((each) => Array.from(each));
            lists[list].splice(at, 2, x, y);
            source.dragCorners(index, lists);
          };
          corners.push({ x: points[at], y: points[at + 1], moveTo });
        }
      }),
    );
  }
  return corners.slice(0, MOST_HANDLES);
}

/** Buttons over the shapes' corners, which a pointer drags and the arrow keys move. */
export class Handles implements Tool {
  #held: Corner | undefined;
  readonly #drag: Drag;
  readonly #host: MapHost;
  readonly #camera: Camera;
  readonly #gestures: Gestures;

  constructor(host: MapHost, camera: Camera, gestures: Gestures) {
    this.#gestures = gestures;
    this.#host = host;
    this.#camera = camera;
    this.#drag = new Drag(host.surface, {
      start: () => true,
      move: (_, [at]) => this.#move(this.#held, camera.toWorld(at)),
    });
  }

  shell(): Shell {
    const { world, readonly } = this.#host;
    return world && !readonly ? { overlay: this.#render(world) } : {};
  }

  /** Keeps labels off the handles, which lie over the canvas. */
  readonly layer: Layer = ({ frame, viewport, labels }) => {
    const { world, readonly } = this.#host;
    for (const corner of world && !readonly ? cornersOf(world) : [])
      labels.reserve(toScreen(viewport, corner), withText(frame, HANDLE_SIZE));
  };

  #render(world: World) {
    const { language, surface } = this.#host;
    // The fine step of the arrow keys is about a pixel.
    const digits = Math.round(Math.log10(this.#camera.viewport.scale));
    const corners = cornersOf(world);
    return corners.map((corner, index) => {
      const { x, y } = toScreen(this.#camera.viewport, corner);
      const onKeyDown = (event: KeyboardEvent) => {
        const way = arrowOf(event);
        if (!way || isTaken(event)) return;
        event.preventDefault();
        const south = southOf(world.sim.settings.yAxis);
        const step = (event.shiftKey ? 1 : 5) * 10 ** -digits;
        this.#move(corner, { x: corner.x + way.x * step, y: corner.y + way.y * step * south });
      };
      return html`<button
        class="handle"
        part="handle"
        .style=${`left:${clamp(x, 0, surface.width)}px;top:${clamp(y, 0, surface.height)}px`}
        aria-label=${language.word('corner', { number: index + 1, position: pair(language, corner.x, corner.y, clamp(digits, 0, 9)) })}
        @pointerdown=${(event: PointerEvent) => this.#press(event, corners)}
        @keydown=${onKeyDown}
      ></button>`;
    });
  }

  /** Handles are wide enough to overlap each other and the craft, so the nearest is taken. */
  #press(event: PointerEvent, corners: Corner[]): void {
    const at = this.#host.surface.locate(event);
    const pixelsTo = (corner: Point) =>
      distanceBetween(at, toScreen(this.#camera.viewport, corner));
    const [nearest] = corners.toSorted((a, b) => pixelsTo(a) - pixelsTo(b));
    if (this.#gestures.takeCraft(event, pixelsTo(nearest))) return;
    this.#held = nearest;
    this.#drag.begin(event);
  }

  /** Within the world, where the corner can be picked up again. */
  #move(corner: Corner | undefined, { x, y }: Point): void {
    const { sim } = this.#host;
    if (!sim) return;
    const { left, top, width, height } = sim.settings;
    corner?.moveTo({ x: clamp(x, left, left + width), y: clamp(y, top, top + height) });
  }
}
