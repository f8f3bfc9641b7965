import { css, html } from 'lit';
import { pair } from '../../../draw/figures.js';
import { withText } from '../../../draw/pen.js';
import type { Layer } from '../../../draw/scene.js';
import { toScreen } from '../../../draw/viewport.js';
import { clamp, southOf } from '../../../geometry/angles.js';
import { distanceBetween } from '../../../geometry/points.js';
import type { Point } from '../../../geometry/space.js';
import type { Shell, Tool } from '../../../runtime/element/shell.js';
import { Drag } from '../../../runtime/input/drag.js';
import { arrowOf, isTaken } from '../../../runtime/input/keyboard.js';
import type { Camera } from '../camera.js';
import type { Corner, CornerSource } from './corners.js';
import type { MapHost } from './map-host.js';

/** The pixels across a handle's ring, for the usual font size. */
const HANDLE_SIZE = 8;

export const HANDLE_WORDS = {
  corner: 'Corner {number} at {position}. Move it with the arrow keys.',
};

export const handleStyles = css`
  .handle {
    position: absolute;
    min-width: 24px;
    height: 24px;
    margin: -12px;
    border: 0;
    border-radius: 50%;
    background: none;
    cursor: move;
    touch-action: none;
    forced-color-adjust: none;
  }
  @media (any-pointer: coarse) {
    .handle {
      min-width: 44px;
      height: 44px;
      margin: -22px;
    }
  }
  .handle::after {
    content: '';
    width: 0.5em;
    height: 0.5em;
    border: 1.5px solid;
    border-radius: 50%;
  }
`;

/** Buttons over corners, which a pointer drags and the arrow keys move. */
export class Handles implements Tool {
  #held: Corner | undefined;
  readonly #drag: Drag;
  readonly #host: MapHost;
  readonly #camera: Camera;
  readonly #source: CornerSource;

  constructor(host: MapHost, camera: Camera, source: CornerSource) {
    this.#host = host;
    this.#camera = camera;
    this.#source = source;
    this.#drag = new Drag(host.surface, {
      start: () => true,
      move: (_, [at]) => this.#held?.moveTo(camera.toWorld(at), 'pointer'),
      end: () => source.release?.(),
    });
  }

  /** The decimals of about a pixel, which is the fine step of the arrow keys. */
  get #digits(): number {
    return Math.round(Math.log10(this.#camera.viewport.scale));
  }

  shell(): Shell {
    const { language, surface } = this.#host;
    // Until the canvas has its size, they would all show in its corner.
    if (!surface.width) return {};
    const corners = this.#source.corners();
    const overlay = corners.map((corner, index) => {
      const { x, y } = this.#placeOf(corner);
      const position = pair(language, corner.x, corner.y, clamp(this.#digits, 0, 9));
      return html`<button
        class="handle"
        part="handle"
        .style=${`left:${x}px;top:${y}px`}
        aria-label=${language.word('corner', { number: index + 1, position })}
        @pointerdown=${(event: PointerEvent) => this.#press(event, corners)}
        @dblclick=${() => this.#held?.remove?.()}
        @keydown=${(event: KeyboardEvent) => this.#onKeyDown(event, index)}
      ></button>`;
    });
    return { overlay };
  }

  /** Keeps labels off the handles, which lie over the canvas. */
  readonly layer: Layer = ({ frame, viewport, labels }) => {
    for (const corner of this.#source.corners())
      labels.reserve(toScreen(viewport, corner), withText(frame, HANDLE_SIZE));
  };

  /** The handle of a corner that is off the canvas waits at the edge. */
  #placeOf(corner: Point): Point {
    const { width, height } = this.#host.surface;
    const { x, y } = toScreen(this.#camera.viewport, corner);
    return { x: clamp(x, 0, width), y: clamp(y, 0, height) };
  }

  #onKeyDown(event: KeyboardEvent, index: number): void {
    const corner = this.#source.corners().at(index);
    const way = arrowOf(event);
    const removes = corner?.remove && (event.key === 'Delete' || event.key === 'Backspace');
    if (!corner || isTaken(event) || !(way || removes)) return;
    event.preventDefault();
    if (!way) return corner.remove?.();
    const fine = 10 ** -this.#digits;
    const step = event.shiftKey ? fine : (this.#source.keyStep ?? 5 * fine);
    const south = southOf(this.#camera.viewport.yAxis);
    corner.moveTo({ x: corner.x + way.x * step, y: corner.y + way.y * step * south }, 'key');
    this.#source.release?.();
  }

  /** Handles are wide enough to overlap each other and the craft, so the nearest is taken. */
  #press(event: PointerEvent, corners: Corner[]): void {
    const at = this.#host.surface.locate(event);
    const pixelsTo = (corner: Point) => distanceBetween(at, this.#placeOf(corner));
    const [nearest] = corners.toSorted((a, b) => pixelsTo(a) - pixelsTo(b));
    this.#held = this.#source.takesPress(event, pixelsTo(nearest)) ? undefined : nearest;
    if (this.#held) this.#drag.begin(event);
  }
}
