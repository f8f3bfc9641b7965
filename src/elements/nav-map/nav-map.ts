import { html } from 'lit';
import { paintAsteroids } from '../../draw/asteroids.js';
import { Backdrop } from '../../draw/backdrop.js';
import * as chart from '../../draw/chart.js';
import { paintWorking } from '../../draw/explanation.js';
import type { Frame } from '../../draw/frame.js';
import { Labels } from '../../draw/labels.js';
import { paintNames } from '../../draw/names.js';
import { paintCoordinates, paintScaleBar } from '../../draw/scales.js';
import { insideWorld, toScreen } from '../../draw/view.js';
import { STEPS, WORKING_WORDS } from '../../draw/working-text.js';
import { workOut } from '../../draw/working.js';
import { toolButton } from '../../runtime/buttons.js';
import { cardStyles } from '../../runtime/card.js';
import type { Shell } from '../../runtime/instrument.js';
import { isTaken } from '../../runtime/keyboard.js';
import { SceneInstrument } from '../../runtime/scene-instrument.js';
import { FLAG, listOf, normal, readerOf, setting } from '../../runtime/setting.js';
import type { Reader } from '../../runtime/setting.js';
import type { World } from '../../runtime/world.js';
import { LENGTH } from '../../sim/check.js';
import type { Simulation } from '../../sim/simulation.js';
import { Camera, ZOOM_RANGE } from './camera.js';
import { Dive, DIVE_WORDS } from './dive.js';
import { Handles } from './handles.js';
import { MapInput, ZOOM_STEP } from './map-input.js';
import { styles } from './nav-map.styles.js';
import { Trail } from './trail.js';
import { workingPanel } from './working-panel.js';

const TRAIL: Reader = {
  allowed: 'no value, or a number of seconds',
  readsEmpty: true,
  read: (value) =>
    /^(|true|trail)$/.test(normal(value))
      ? 30
      : normal(value) === 'false'
        ? 0
        : readerOf(LENGTH).read(value),
};

/**
 * A chart of the world. Click or drag to place the craft.
 *
 * @tag nav-map
 * @fires {CustomEvent} nav-position-change - The visitor placed the craft here. The detail has `x` and `y`.
 * @csspart working - With `explain`, the working as text.
 * @csspart handle - With `explain`, a corner that can be dragged.
 * @csspart card - With `blind`, the briefing. Its `title` and `text` are parts too.
 * @csspart status - With `blind`, the line of progress.
 * @csspart progress - The progress of a file that is loading.
 */
export class NavMap extends SceneInstrument {
  static override styles = [SceneInstrument.styles, cardStyles, styles];
  static override words = {
    name: 'Map',
    placeHint: 'Arrows or WASD to steer, Shift + arrows to move',
    cameraHint: 'Shift + arrows to pan, + and − to zoom, 0 to reset',
    zoomIn: 'Zoom in',
    zoomOut: 'Zoom out',
    reset: 'Reset the view',
    metres: '{amount} m',
    kilometres: '{amount} km',
    loading: 'Loading…',
    failed: 'The file did not load: {cause}',
    corner: 'Corner {number} at {position}. Move it with the arrow keys.',
    working: 'The working',
    ...WORKING_WORDS,
    ...DIVE_WORDS,
  };

  /** Lines to the nearest obstacle, to all in radar range, or to none. */
  @setting(['nearest', 'all', 'none']) contacts: 'nearest' | 'all' | 'none' = 'nearest';
  /** Shows the whole world, follows the craft, or stays put. The last two can be panned and zoomed. */
  @setting(['fit', 'follow', 'free']) camera: 'fit' | 'follow' | 'free' = 'fit';
  /** At 1 the whole world fits. By default 1, and with `follow` near enough to steer by. */
  @setting(ZOOM_RANGE) zoom: number | undefined = undefined;
  /** Draws where the craft has been for this many seconds: 30 if it has no value. */
  @setting(TRAIL) trail: number | undefined = undefined;
  /** Draws and writes out how the distance to the nearest obstacle is found. */
  @setting(FLAG) explain = false;
  /** With `explain`: which steps to show. */
  @setting(listOf(STEPS)) steps = 'distance factor bearing collision';
  /** Hides the craft. With waypoints, it is the game of steering blind. */
  @setting(FLAG) blind = false;

  /** @internal */
  override readonly prominence = 1;
  readonly #backdrop = new Backdrop();
  readonly #camera = new Camera();
  readonly #input = new MapInput(this, this.#camera);
  readonly #handles = new Handles(this, this.#camera);
  #trail = new Trail();
  #dive: Dive | undefined;
  #stopDive: (() => void) | undefined;
  #lastWorld: World | undefined;

  protected override join(world: World, onLeave: (undo: () => void) => void): void {
    super.join(world, onLeave);
    const { sim } = world;
    if (world !== this.#lastWorld) this.#forget();
    this.#lastWorld = world;
    this.#watchDive();
    onLeave(() => this.#stopDive?.());
    onLeave(
      sim.on('change', () => {
        if (sim.controls.thrust || !sim.model.craft.colliding) this.#input.intent = undefined;
        const seconds = this.blind ? (this.#dive?.ended ? 0 : Infinity) : this.trail;
        if (seconds) this.#trail.record(sim, seconds);
      }),
    );
  }

  protected override settingChanged(name: string): void {
    if (name === 'camera' || name === 'zoom') this.#camera.reset();
    if (name === 'trail' && !this.trail) this.#trail = new Trail();
    if (name === 'blind') {
      this.#forget();
      this.#watchDive();
    }
    super.settingChanged(name);
  }

  protected paint(given: Frame): void {
    const { sim, theme, width } = given;
    const hidden = this.blind && !this.#dive?.ended;
    const explains = this.explain && !hidden;
    // The working is of the craft's true place, so the craft is drawn there.
    const frame = explains ? { ...given, pose: sim.craft } : given;
    const before = this.#camera.view;
    const view = this.#camera.aim(frame, this.camera === 'follow' && !hidden, this.zoom);
    if (explains && JSON.stringify(view) !== JSON.stringify(before)) this.requestUpdate();
    const working = explains && workOut(sim, this.#input.intent);
    const labels = new Labels(frame);
    labels.reserve(
      { x: width, y: 0 },
      18 + 64 * (this.renderRoot.querySelector('.tools')?.childElementCount ?? 0),
      76,
    );

    this.#backdrop.paint(frame, view, true);
    if (!hidden)
      labels.reserve(toScreen(view, frame.pose), 2 * chart.craftPixels(frame, view) + 12);
    if (!this.blind) paintScaleBar(frame, view, labels, !!this.world?.projection);
    insideWorld(frame, view, () => {
      if (hidden) return;
      chart.paintTrail(frame, view, this.#trail.crumbs);
      paintAsteroids(frame, view, { fill: theme.solid, stroke: theme.wall });
      if (this.contacts === 'none' || this.blind || (explains && this.contacts === 'nearest'))
        return;
      const nearest = sim.nearest(sim.craft.x, sim.craft.y);
      chart.paintContacts(
        frame,
        view,
        this.contacts === 'all' ? sim.contacts.slice(0, 200) : nearest ? [nearest] : [],
      );
    });
    const labelWorking = working && paintWorking(frame, view, working, this.steps.split(' '));
    if (!hidden) insideWorld(frame, view, () => chart.paintCraft(frame, view));
    if (labelWorking) labelWorking(labels);
    else if (!this.blind) chart.paintImpact(frame, view, labels);
    chart.paintWaypoints(frame, view, labels);
    if (this.blind) paintCoordinates(frame, view, labels);
    paintNames(frame, view, labels);
  }

  protected override shell(sim: Simulation): Shell {
    const { word } = this.language;
    const world = this.world as World;
    const input = this.#input;
    const dive = sim.waypoints.length ? this.#dive : undefined;
    const explains = this.explain && !this.blind;
    const loads = [...world.loads.values()];
    const cause = loads.find((status) => typeof status === 'string');
    const steering = this.steers && sim.handling !== 'external';
    const hints = dive
      ? ['diveHint']
      : input.pans
        ? [steering && 'hint', 'cameraHint']
        : [steering && (input.places ? 'placeHint' : 'hint')];
    return {
      noControls: explains,
      role: input.pans ? 'application' : undefined,
      description: dive?.describe(sim),
      hint: hints.flatMap((key) => (key ? word(key) : [])).join('. '),
      notice: cause && word('failed', { cause }),
      classes: input.pans ? (this.readonly ? '' : 'pans') : input.places ? 'drags' : '',
      tools: [dive?.tools(), input.pans ? this.#cameraButtons() : ''],
      overlay: [
        explains && !this.readonly ? this.#handles.render(world) : '',
        dive?.overlay(),
        loads.length && !cause ? this.#progress(loads as number[]) : '',
      ],
      panel: explains
        ? workingPanel(workOut(sim, input.intent), this.steps.split(' '), this.language)
        : dive?.panel(sim),
      onPointerDown: (event) => input.drag.begin(event),
      onWheel: input.pans ? this.#onWheel : undefined,
      onKeyDown: (event) => {
        const onCanvas = (event.target as Element).matches('canvas');
        if (dive && event.key === 'Enter' && onCanvas && !isTaken(event) && !this.readonly)
          dive.proceed();
        else input.onKeyDown(event);
      },
    };
  }

  readonly #onWheel = (event: WheelEvent) => this.#input.onWheel(event);

  #forget(): void {
    this.#trail = new Trail();
    this.#dive = this.blind ? new Dive(this, () => (this.#trail = new Trail())) : undefined;
  }

  #watchDive(): void {
    this.#stopDive?.();
    this.#stopDive = this.world && this.#dive?.watch(this.world);
  }

  #cameraButtons() {
    const { word } = this.language;
    const input = this.#input;
    return [
      toolButton('zoom-in', word('zoomIn'), 'M4 8h8M8 4v8', () => input.zoom(ZOOM_STEP)),
      toolButton('zoom-out', word('zoomOut'), 'M4 8h8', () => input.zoom(1 / ZOOM_STEP)),
      toolButton('reset', word('reset'), 'M3 6V3h3m4 0h3v3m0 4v3h-3m-4 0H3v-3m5-2h0', () =>
        input.reset(),
      ),
    ];
  }

  #progress(shares: number[]) {
    const share = Math.min(...shares);
    // Without a value the bar shows only that something is under way.
    const bar = share ? html`<progress value=${share}></progress>` : html`<progress></progress>`;
    return html`<label class="note notice loading" part="progress"
      >${this.language.word('loading')}${bar}</label
    >`;
  }
}
