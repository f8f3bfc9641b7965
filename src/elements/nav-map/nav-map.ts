import { html } from 'lit';
import type { Simulation } from '../../api/simulation.js';
import type { Viewpoint } from '../../api/viewpoint.js';
import { seenFromCraft } from '../../draw/frame.js';
import type { CraftFrame, Frame } from '../../draw/frame.js';
import { ScaleBar } from '../../draw/scale-bar.js';
import type { Layer } from '../../draw/scene.js';
import { toScreen, ZOOM_RANGE } from '../../draw/viewport.js';
import { Geography } from '../../features/earth/geography.js';
import { Editing } from '../../features/editor/editing.js';
import { EDITOR_WORDS } from '../../features/editor/words.js';
import { loadStatus } from '../../features/files/load-status.js';
import { cardStyles } from '../../features/games/card.styles.js';
import { CONTEST_WORDS, ContestScreen } from '../../features/games/contest-screen.js';
import { DIVE_WORDS, DiveTool } from '../../features/games/dive-screen.js';
import { contestOf } from '../../features/games/rules/contest-handle.js';
import type { ContestHandle } from '../../features/games/rules/contest-handle.js';
import { DIVE_LIVES } from '../../features/games/rules/dive-rules.js';
import type { DiveHandle } from '../../features/games/rules/dive.js';
import { GAME_RULES } from '../../features/games/rules/game-state.js';
import { lessonLayer } from '../../features/lesson/layer.js';
import { lessonCorners } from '../../features/lesson/lesson-corners.js';
import { Lesson } from '../../features/lesson/lesson.js';
import { LESSON_WORDS, STEPS } from '../../features/lesson/solution-text.js';
import { Destination, DESTINATION_WORDS } from '../../features/routes/destination.js';
import { Piloting } from '../../features/routes/piloting.js';
import { TILES, Tiles } from '../../features/tiles/tiles.js';
import { Ground } from '../../features/zones/ground.js';
import type { Point } from '../../geometry/space.js';
import { LabelRoom } from '../../runtime/canvas/label-room.js';
import type { Shell } from '../../runtime/element/instrument.js';
import { markupOf } from '../../runtime/element/markup.js';
import { aspectOf, SceneInstrument } from '../../runtime/element/scene-instrument.js';
import {
  FLAG,
  isOff,
  listOf,
  normal,
  readerOf,
  setting,
  TEXT,
} from '../../runtime/element/setting.js';
import type { Reader } from '../../runtime/element/setting.js';
import { isTaken } from '../../runtime/input/keyboard.js';
import type { World } from '../../runtime/world/world.js';
import { LENGTH, sameValues } from '../../sim/check.js';
import { Camera } from './camera.js';
import { styles } from './nav-map.styles.js';
import { CameraControls } from './tools/camera-controls.js';
import { Clicks } from './tools/clicks.js';
import { Gestures } from './tools/gestures.js';
import { Handles } from './tools/handles.js';
import { Placer } from './tools/placer.js';
import { mergeShells } from './tools/tool.js';
import type { Tool } from './tools/tool.js';
import { Trail } from './trail.js';
import * as chart from './layers.js';

/** A boat takes far longer to leave a trail that can be seen. */
const [TRAIL_SECONDS, TRAIL_AT_SEA] = [30, 3600];
const TRAIL: Reader = {
  allowed: 'no value, or a number of seconds',
  readsEmpty: true,
  read(value) {
    if (['', 'true', 'on', 'yes', 'trail'].includes(normal(value))) return TRAIL_SECONDS;
    return isOff(value) ? 0 : readerOf(LENGTH).read(value);
  },
};

/**
 * A chart of the world. Click or drag to place the craft.
 *
 * @tag nav-map
 * @fires {CustomEvent} nav-position-change - The visitor placed the craft here. The detail has `x` and `y`.
 * @fires {CustomEvent} nav-click - The visitor clicked this place in the world, or pressed Enter for the middle of the view. The detail has `x` and `y`.
 * @fires {CustomEvent} nav-edit - With `edit`, the visitor has changed the markup. The detail has `action`, which is `add`, `change`, `remove`, `undo` or `redo`, and the `tags`.
 * @slot title - Replaces the title and text of the card before a dive or a race.
 * @slot won - Replaces the title and text of the card that ends one which is won.
 * @slot game-over - Replaces the title and text of the card that ends one which is lost.
 * @csspart working - With `explain`, the working as text.
 * @csspart handle - With `explain` or `edit`, a corner that can be dragged.
 * @csspart toolbar - With `edit`, the tools.
 * @csspart inspector - With `edit`, the fields of what is selected.
 * @csspart card - The briefing and the ending of a dive or a race. Its `title` and `text` are parts too.
 * @csspart status - In a dive or a race, the line of progress.
 * @csspart report - With `blind`, the report that Enter asks for.
 * @csspart attribution - The credit for `tiles`.
 * @csspart progress - The progress of a file that is loading.
 */
export class NavMap extends SceneInstrument {
  static override styles = [SceneInstrument.styles, cardStyles, styles];
  static override words = {
    name: 'Map',
    placeHint: 'Arrows or WASD to steer, Shift + arrows to move',
    cameraHint: 'Shift + arrows to pan, + and − to zoom, C to centre, 0 to reset',
    centreHint: 'Enter to put the craft in the middle',
    zoomIn: 'Zoom in',
    zoomOut: 'Zoom out',
    reset: 'Reset the view',
    centre: 'Centre on the craft',
    loading: 'Loading…',
    failed: 'The file did not load: {cause}',
    corner: 'Corner {number} at {position}. Move it with the arrow keys.',
    working: 'The working',
    resetFigure: 'Reset the figure',
    ...LESSON_WORDS,
    ...DIVE_WORDS,
    ...CONTEST_WORDS,
    ...EDITOR_WORDS,
    ...DESTINATION_WORDS,
  };

  /** Lines to the nearest obstacle, to all within `contact-range` as well, or to none. */
  @setting(['nearest', 'all', 'none']) contacts: 'nearest' | 'all' | 'none' = 'nearest';
  /** How near an obstacle must be to count as a contact. By default it is the radar's range. */
  @setting(LENGTH) contactRange: number | undefined = undefined;
  /** Shows the whole world, follows the craft, or stays put. The last two can be panned and zoomed. */
  @setting(['fit', 'follow', 'free']) camera: 'fit' | 'follow' | 'free' = 'fit';
  /** At 1 the whole world fits. By default 1, and with `follow` near enough to steer by. */
  @setting(ZOOM_RANGE) zoom: number | undefined = undefined;
  /** Draws where the craft has been for this many seconds: if it has no value, 30, or an hour for a real craft on the Earth. */
  @setting(TRAIL) trail: number | undefined = undefined;
  /** The address of a raster map's tiles, with `{z}`, `{x}` and `{y}`. They are drawn under a world that has a place on the Earth. */
  @setting(TILES) tiles: string | undefined = undefined;
  /** With `tiles`: the credit that their maker asks for, as text. */
  @setting(TEXT) attribution: string | undefined = undefined;
  /** What a click does: it lifts the craft there, sends it there round the walls, or does nothing. `auto` is `none` in a game, and otherwise `place`. */
  @setting(['auto', 'place', 'goto', 'none']) clickAction: 'auto' | 'place' | 'goto' | 'none' =
    'auto';
  /** Draws and writes out how the distance to the nearest obstacle is found. */
  @setting(FLAG) explain = false;
  /** With `explain`: which steps to show. To the default four can be added `inside` and `route`. */
  @setting(listOf(STEPS)) steps = 'distance factor bearing collision';
  /** Hides the craft. With waypoints, it is the game of steering blind. */
  @setting(FLAG) blind = false;
  /** With `blind`: the hits that the hull takes. */
  @setting(GAME_RULES.lives) lives: number = DIVE_LIVES;
  /** Adds tools that draw the world, by changing its tags. */
  @setting(FLAG) edit = false;

  /** @internal */
  override readonly prominence = 1;
  readonly #contestScreen = new ContestScreen(this);
  readonly #camera = new Camera();
  readonly #labelRoom = new LabelRoom(this);
  readonly #backdrop = chart.backdropLayer();
  readonly #names = chart.namesLayer();
  readonly #ground = new Ground();
  readonly #destination = new Destination(this, this.#camera);
  readonly #clicks = new Clicks(this, this.#camera, (place) => this.#destination.send(place));
  readonly #scaleBar = new ScaleBar();
  readonly #trail = new Trail();
  readonly #tiles = new Tiles(this);
  readonly #cameraControls = new CameraControls(this, this.#camera);
  readonly #placer = new Placer(this, this.#camera);
  readonly #gestures = new Gestures(this, this.#camera, this.#cameraControls, this.#placer);
  readonly #handles = new Handles(this, this.#camera, lessonCorners(this, this.#gestures));
  readonly #lesson = new Lesson(this, this.#placer);
  readonly #loadStatus = loadStatus(this);
  #dive: DiveTool | undefined;
  #editing: Editing | undefined;
  #lastWorld: World | undefined;

  /** With `blind`: the dive's `status`, and `start()`. */
  get dive(): DiveHandle | undefined {
    return this.#dive?.handle;
  }

  /** @internal */
  get pans(): boolean {
    return this.camera !== 'fit' || this.#isDrawing;
  }

  get #isDrawing(): boolean {
    return !!this.#editing?.isDrawing;
  }

  get #statedLives(): number | undefined {
    return this.stated.has('lives') ? this.lives : undefined;
  }

  /** Whether the craft, and all that would give its place away, is left out. */
  get #hidesCraft(): boolean {
    return this.blind && !this.#dive?.ended && !this.#isDrawing;
  }

  /** The place in the world under a point of the window. */
  toWorld(clientX: number, clientY: number): Point {
    this.#catchUp();
    return this.#camera.toWorld(this.surface.locate({ clientX, clientY }));
  }

  /** The point of the window at which a place in the world is shown. */
  toClient(x: number, y: number): Point {
    this.#catchUp();
    return this.surface.toClient(toScreen(this.#camera.viewport, { x, y }));
  }

  /** Tidy HTML that opens as the same world, at its start. It has all of the world's tags, without `edit`. */
  toMarkup(): string {
    if (!this.world) throw new Error('the map is in no world');
    return markupOf(this.world, this.ownerDocument);
  }

  /** The camera is aimed when the map is painted, which may not have happened since the last change. */
  #catchUp(): void {
    if (!this.surface.width) throw new Error('the map has not been laid out yet');
    if (this.surface.dirty) this.surface.paintNow();
  }

  /** While its world has a finish or a craft with lives: the `status`, `start()` and `end()`. */
  get contest(): ContestHandle | undefined {
    return this.sim ? contestOf(this.sim) : undefined;
  }

  protected override join(world: World, onLeave: (undo: () => void) => void): void {
    super.join(world, onLeave);
    onLeave(this.#contestScreen.join(world));
    if (world !== this.#lastWorld) this.#trail.clear();
    this.#lastWorld = world;
    this.#enterDive(world);
    onLeave(() => this.#leaveDive(true));
    this.#loadRoutes();
    this.#useChart(world, !!this.tiles);
    onLeave(() => this.#useChart(world, false));
    this.#followEdit(world);
    onLeave(() => this.#followEdit(undefined));
    onLeave(() => this.#trail.stopFading());
    onLeave(world.sim.on('reset', () => this.#trail.clear()));
    onLeave(world.sim.on('change', () => this.#follow(world)));
  }

  protected override settingChanged(name: string): void {
    if (name === 'camera' || name === 'zoom') this.#camera.reset();
    if (name === 'blind' || name === 'craftId' || (name === 'trail' && !this.trail))
      this.#trail.clear();
    if (name === 'blind') {
      this.#leaveDive(false);
      if (this.world) this.#enterDive(this.world);
    }
    if (name === 'edit' || name === 'readonly') this.#followEdit(this.world);
    if (['clickAction', 'explain', 'steps'].includes(name)) this.#loadRoutes();
    if (name === 'tiles' && this.world) this.#useChart(this.world, !!this.tiles);
    if (name === 'lives') this.#dive?.setLives(this.#statedLives);
    super.settingChanged(name);
  }

  protected paint(given: Frame): void {
    const explains = this.explain && !this.#hidesCraft;
    // The lesson is about the craft's true place, so the craft is drawn there.
    const frame = seenFromCraft(explains ? { ...given, pose: given.craft.craft } : given);
    const before = this.#camera.viewport;
    const follows = this.camera === 'follow' && !this.#hidesCraft && !this.#isDrawing;
    const viewport = this.#camera.aim(frame, follows, this.zoom, this.#closeUp(frame));
    // The handles are markup, and must move with the picture.
    if ((explains || this.#isDrawing) && !sameValues(viewport, before)) this.requestUpdate();

    const labels = this.#labelRoom.labelsFor(frame);
    for (const layer of this.#layers(frame)) layer({ frame, viewport, labels });
  }

  protected override shell(world: Simulation): Shell {
    const [sim, tools] = [this.surface.craft ?? world, this.#tools()];
    const merged = mergeShells(tools.map((tool) => tool.shell?.(sim) ?? {}));
    return {
      ...merged,
      onPointerDown: (event) => {
        if (!this.#isDrawing) this.#clicks.press(event);
        merged.onPointerDown?.(event);
      },
      overlay: [merged.overlay, this.#credit(sim)],
      showsPlace: true,
      aspect: this.camera === 'fit' ? aspectOf(sim) : undefined,
      onKeyDown: (event) => {
        // The editor has shortcuts with Control, which are no tool's.
        this.#editing?.editor?.onKeyDown(event);
        if (!isTaken(event) && tools.some((tool) => tool.onKeyDown?.(event)))
          event.preventDefault();
      },
    };
  }

  /** An anchor's circle fills the map, unless there is a ship to look out for. */
  #closeUp({ craft, sim }: CraftFrame): World['closeUp'] {
    const closeUp = this.#isDrawing ? undefined : this.world?.closeUp;
    const hasShip =
      closeUp && (craft.dangers.length || sim.view.fleet.some((ship) => ship.distress));
    return hasShip ? undefined : closeUp;
  }

  /** What the map shows, from the bottom up. */
  #layers({ sim, without }: CraftFrame): Layer[] {
    const { contacts, contactRange = sim.settings.radarRange } = this;
    const isDrawing = this.#isDrawing;
    const [blind, explain] = [this.blind && !isDrawing, this.explain && !isDrawing];
    const hasCraft = !this.#hidesCraft && !without.has('craft');
    const hasSenses = hasCraft && !blind && !isDrawing;
    const hasLines = contacts === 'all' || (contacts === 'nearest' && !explain);
    // A pilot steers blind by coordinates, and a mathematics class draws them on its axes.
    const hasAxes = blind || (explain && sim.settings.yAxis === 'up');
    const hasScale = !without.has('scale');
    const layers = [
      !!this.tiles && this.#tiles.layer,
      this.#backdrop,
      this.#groundLayer,
      hasScale && !hasAxes && this.#scaleBarLayer,
      !this.#hidesCraft && this.#trail.layer,
      !this.#hidesCraft && chart.asteroidsLayer,
      hasCraft && !blind && !explain && chart.routeLayer,
      hasCraft && chart.berthLayer,
      explain && !blind && this.#handles.layer,
      isDrawing && this.#editing?.handles?.layer,
      hasSenses && hasLines && chart.contactsLayer(contacts === 'all', contactRange),
      explain && !this.#hidesCraft && lessonLayer(this.#lesson),
      hasSenses && chart.beamsLayer,
      !this.#hidesCraft && chart.trafficLayer,
      hasSenses && !explain && chart.impactLayer,
      chart.waypointsLayer,
      hasScale && hasAxes && chart.coordinatesLayer,
      this.#groundNamesLayer,
      this.#names,
      // In a lesson a halo might be taken for the hull.
      hasCraft && chart.craftLayer({ halo: !explain }),
      isDrawing ? this.#editing?.editor?.paint : this.#destination.layer,
    ];
    return layers.filter((layer) => !!layer);
  }

  readonly #groundLayer: Layer = ({ frame, viewport }) => this.#ground.paint(frame, viewport);

  readonly #groundNamesLayer: Layer = ({ frame, viewport, labels }) =>
    this.#ground.label(frame, viewport, labels);

  readonly #scaleBarLayer: Layer = ({ frame, viewport, labels }) =>
    this.#scaleBar.paint(frame, viewport, labels, {
      inMetres: !!this.world?.isInMetres(),
      dodges: !this.pans,
    });

  /** What the map does. An earlier tool has the first say on a key or a hint. */
  #tools(): Tool[] {
    const editing = this.#editing;
    if (editing?.isDrawing) return [editing, this.#loadStatus];
    const always = [
      this.#contestScreen,
      this.#clicks,
      this.#destination,
      this.#cameraControls,
      this.#placer,
      this.#gestures,
      this.#loadStatus,
    ];
    const lesson = this.explain ? [this.#handles, this.#lesson] : [];
    // In a trial the editor stays first, so that its panel is not built anew.
    return [editing ?? {}, ...(this.#dive ? [this.#dive] : lesson), ...always];
  }

  #follow(world: World): void {
    const sim = this.surface.craft;
    if (!sim) return;
    this.#placer.update(sim);
    // A dive keeps its whole route, to reveal it at the end.
    if (this.#hidesCraft) this.#trail.record(world, sim, Infinity);
    else if (this.trail && !this.blind) this.#trail.record(world, sim, this.#trailSeconds(sim));
  }

  #trailSeconds({ view }: Viewpoint): number {
    const isBare = this.trail === TRAIL_SECONDS && !Number(this.getAttribute('trail'));
    return isBare && view.space.globe && !view.craft.steerable ? TRAIL_AT_SEA : (this.trail ?? 0);
  }

  #useChart(world: World, isWanted: boolean): void {
    world.shared(Geography).useChart(this, isWanted);
  }

  #credit({ view }: Viewpoint) {
    const { attribution } = this;
    if (!attribution || !this.tiles || !view.space.globe) return '';
    return html`<small class="credit" part="attribution">${attribution}</small>`;
  }

  #loadRoutes(): void {
    if (this.clickAction === 'goto') this.world?.shared(Piloting).load(this, 'click-action');
    else if (this.explain && this.#lesson.steps.includes('route'))
      this.world?.shared(Piloting).load(this, 'steps');
  }

  #followEdit(world: World | undefined): void {
    const isWanted = world && this.edit && !this.readonly;
    if (isWanted) {
      this.#editing ??= new Editing(this, world, this.#camera, this.#cameraControls);
    } else {
      this.#editing?.leave();
      this.#editing = undefined;
    }
  }

  #enterDive(world: World): void {
    if (this.blind)
      this.#dive = new DiveTool(this, world, this.#statedLives, () => this.#trail.clear());
  }

  #leaveDive(mayReturn: boolean): void {
    this.#dive?.leave(mayReturn);
    this.#dive = undefined;
  }
}
