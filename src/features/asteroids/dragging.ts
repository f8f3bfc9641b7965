import { css, html } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import type { AsteroidView } from '../../api/world-view.js';
import { roundLength, toScreen, toWorld } from '../../draw/viewport.js';
import type { Viewport } from '../../draw/viewport.js';
import { southOf } from '../../geometry/angles.js';
import { distanceBetween, nearestCopy } from '../../geometry/points.js';
import type { Point } from '../../geometry/space.js';
import type { Shell } from '../../runtime/element/shell.js';
import { Drag, FINGER_REACH } from '../../runtime/input/drag.js';
import { arrowOf, isTaken } from '../../runtime/input/keyboard.js';
import { describePlace } from '../../runtime/speech/descriptions.js';
import type { AsteroidField } from './asteroid-field.js';
import { carryAsteroid } from './rules/placing.js';

/** Every handle is a tab stop, so only the first few asteroids have one. */
const MOST_HANDLES = 12;
/** The pixels that an arrow key moves an asteroid by, without Shift and with it. */
const [KEY_PIXELS, FINE_PIXELS] = [5, 1];

export const draggingStyles = css`
  .grabs {
    cursor: grab;
    touch-action: pan-y pinch-zoom;
  }
  /* It is for the keyboard. A pointer takes the asteroid itself. */
  .rock {
    position: absolute;
    min-width: 0;
    padding: 0;
    border: 0;
    border-radius: 50%;
    background: none;
    translate: -50% -50%;
    pointer-events: none;
  }
`;

/** Lets the reader move the asteroids of a field with `hit-circles`. */
export class AsteroidDragging {
  /** As it was last painted. */
  viewport: Viewport | undefined;
  #held: { id: number; offset: Point; to: Point; stop: () => void } | undefined;
  readonly #drag: Drag;
  readonly #field: AsteroidField;

  constructor(field: AsteroidField) {
    this.#field = field;
    this.#drag = new Drag(field.surface, {
      grabs: (at) => !!this.#asteroidAt(at),
      start: (at) => this.#take(at),
      move: (_, [at]) => this.#carryTo(at),
      end: () => this.letGo(),
    });
  }

  get #isEnabled(): boolean {
    const { hitCircles, game, readonly, sim } = this.#field;
    return hitCircles && !game && !readonly && !sim?.view.scene;
  }

  letGo(): void {
    this.#held?.stop();
    this.#held = undefined;
  }

  shell(): Shell {
    const { sim } = this.#field;
    if (!this.#isEnabled || !sim) return {};
    const first = sim.view.asteroids.slice(0, MOST_HANDLES);
    return {
      classes: 'grabs',
      overlay: repeat(
        first,
        ({ obstacle }) => obstacle.id,
        (each, i) => this.#handle(each, i),
      ),
      onPointerDown: (event) => this.#drag.begin(event),
      onTouchMove: this.#drag.holdTouch,
    };
  }

  #handle(asteroid: AsteroidView, index: number) {
    const { viewport } = this;
    const { language, sim } = this.#field;
    if (!viewport || !sim) return '';
    const { x, y } = toScreen(viewport, asteroid);
    const size = Math.max(24, 2 * asteroid.radius * viewport.scale);
    const position = describePlace(language, sim, asteroid);
    return html`<button
      class="rock"
      part="handle"
      .style=${`left:${x}px;top:${y}px;width:${size}px;height:${size}px`}
      aria-label=${language.word('asteroidHandle', { number: index + 1, position })}
      @keydown=${(event: KeyboardEvent) => this.#onKeyDown(event, asteroid.obstacle.id, viewport)}
    ></button>`;
  }

  #onKeyDown(event: KeyboardEvent, id: number, { scale, yAxis }: Viewport): void {
    const { sim } = this.#field;
    const asteroid = sim?.view.asteroids.find(({ obstacle }) => obstacle.id === id);
    const way = !isTaken(event) && arrowOf(event);
    if (!sim || !asteroid || !way) return;
    event.preventDefault();
    const step = roundLength((event.shiftKey ? FINE_PIXELS : KEY_PIXELS) / scale);
    carryAsteroid(sim, id, {
      x: asteroid.x + way.x * step,
      y: asteroid.y + way.y * step * southOf(yAxis),
    });
  }

  /** The one whose circle is nearest, with the way from the pointer to its centre. */
  #asteroidAt(at: Point): { id: number; offset: Point } | undefined {
    const { viewport } = this;
    const { sim } = this.#field;
    if (!viewport || !sim) return undefined;
    const place = toWorld(viewport, at);
    const [nearest] = sim.view.asteroids
      .map(({ x, y, radius, obstacle }) => {
        const centre = nearestCopy(sim.view.space, place, { x, y });
        const offset = { x: centre.x - place.x, y: centre.y - place.y };
        const reach = Math.max(radius, FINGER_REACH / viewport.scale);
        return { id: obstacle.id, offset, share: distanceBetween(place, centre) / reach };
      })
      .sort((a, b) => a.share - b.share);
    return nearest?.share <= 1 ? nearest : undefined;
  }

  #take(at: Point): boolean {
    const { sim } = this.#field;
    const found = !this.#held && this.#asteroidAt(at);
    if (!found || !sim) return false;
    // In a world that runs, it would drift from under a pointer that rests.
    const stop = sim.beforeStep(() => this.#held && carryAsteroid(sim, found.id, this.#held.to));
    this.#held = { ...found, to: at, stop };
    this.#carryTo(at);
    return true;
  }

  #carryTo(at: Point): void {
    const [held, { viewport }, { sim }] = [this.#held, this, this.#field];
    if (!held || !viewport || !sim) return;
    const { x, y } = toWorld(viewport, at);
    held.to = { x: x + held.offset.x, y: y + held.offset.y };
    carryAsteroid(sim, held.id, held.to);
  }
}
