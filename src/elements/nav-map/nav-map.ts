import type { Simulation } from '../../api/simulation.js';
import { Backdrop } from '../../draw/backdrop.js';
import { paintImpact } from '../../draw/contacts.js';
import { paintCoordinates } from '../../draw/coordinates.js';
import type { CraftStyle } from '../../draw/craft.js';
import { seenFromCraft } from '../../draw/frame.js';
import type { CraftFrame, Frame } from '../../draw/frame.js';
import { Names } from '../../draw/names.js';
import { ScaleBar } from '../../draw/scale-bar.js';
import type { Depth, Layers } from '../../draw/scene.js';
import { toScreen, ZOOM_RANGE } from '../../draw/viewport.js';
import { contestOf } from '../../features/games/rules/contest-of.js';
import type { ContestHandle, DiveHandle } from '../../features/games/rules/handle.js';
import type { Point } from '../../geometry/space.js';
import { byPrecedence } from '../../runtime/element/add-ons.js';
import type { AddOns, OnLeave, Socket } from '../../runtime/element/add-ons.js';
import { aspectOf, SceneInstrument } from '../../runtime/element/scene-instrument.js';
import {
  FLAG,
  isOff,
  listOf,
  normal,
  parserOf,
  setting,
  TEXT,
  toNumber,
} from '../../runtime/element/setting.js';
import type { Parser } from '../../runtime/element/setting.js';
import type { Shell, Tool } from '../../runtime/element/shell.js';
import type { World } from '../../runtime/world/world.js';
import { LENGTH, sameValues } from '../../sim/check.js';
import { CRAFT_RULES } from '../../sim/craft/options.js';
import { Camera } from './camera.js';
import { berthLayer, contactsLayer, craftLayer } from './layers.js';
import { styles } from './nav-map.styles.js';
import type { MapAddOn, MapKit, MapMode } from './socket.js';
import { CameraControls } from './tools/camera-controls.js';
import { Clicks } from './tools/clicks.js';
import { Gestures } from './tools/gestures.js';
import { Placer } from './tools/placer.js';

const TRAIL_SECONDS = 30;
const TRAIL: Parser = {
  allowed: 'no value, or a number of seconds',
  readsEmpty: true,
  read(value) {
    if (['', 'true', 'on', 'yes', 'trail'].includes(normal(value))) return TRAIL_SECONDS;
    return isOff(value) ? 0 : parserOf(LENGTH).read(value);
  },
};

const TILES: Parser = {
  allowed: 'an address with {z}, {x} and {y}',
  read: (value) =>
    ['{z}', '{x}', '{y}'].every((blank) => String(value).includes(blank))
      ? String(value).trim()
      : undefined,
};

/** The steps of the lesson. */
const STEPS = [
  ...['distance', 'factor', 'bearing', 'collision', 'inside', 'route'],
  ...['heights', 'stability', 'tunnelling', 'put-back'],
];

const SIDES: Parser = {
  allowed: 'three lengths from 1e-9 to 1e9',
  read(value) {
    const sides = (String(value).match(/[^\s,;]+/g) ?? []).map(toNumber);
    const isSound = sides.length === 3 && sides.every((side) => side >= 1e-9 && side <= 1e9);
    return isSound ? sides.join(' ') : undefined;
  },
};

/** What `without="craft"` leaves out. */
const OF_THE_CRAFT: Depth[] = ['route', 'berth', 'contacts', 'beams', 'impact', 'craft'];

export type MapSocket = Socket<'nav-map', NavMap, MapAddOn>;

/**
 * A chart of the world. Click or drag to place the craft.
 *
 * @tag nav-map
 * @fires {CustomEvent} nav-position-change - The visitor placed the craft here. The detail has `x` and `y`.
 * @fires {CustomEvent} nav-click - The visitor clicked this place in the world, or pressed Enter for the middle of the view. The detail has `x` and `y`.
 * @fires {CustomEvent} nav-edit - With `edit`, the visitor has changed the markup. The detail has `action`, which is `add`, `change`, `remove`, `undo` or `redo`, and the `tags`.
 * @slot title - Replaces the title and text of the card before a game.
 * @slot level - Replaces the label that opens each level.
 * @slot won - Replaces the title and text of the card that ends one which is won.
 * @slot game-over - Replaces the title and text of the card that ends one which is lost.
 * @csspart working - With `explain`, the working.
 * @csspart handle - With `explain` or `edit`, a corner that can be dragged.
 * @csspart toolbar - With `edit`, the tools.
 * @csspart inspector - With `edit`, the fields of what is selected.
 * @csspart card - A game's title, pause and ending. Its `title` and `text` are parts too.
 * @csspart status - In a game, the line of progress. Its `level` and `score` are parts too, and in a dive `next` or `arrived`.
 * @csspart report - With `blind`, the report that Enter asks for.
 * @csspart attribution - The credit for `tiles`.
 * @csspart progress - The progress of a file that is loading.
 */
export class NavMap extends SceneInstrument {
  static override styles = [SceneInstrument.styles, styles];
  /** @internal */
  static override sockets = [...SceneInstrument.sockets, 'nav-map'];
  static override words = {
    name: 'Map',
    placeHint: 'Arrows or WASD to steer, Shift + arrows to move',
    cameraHint: 'Shift + arrows to pan, + and − to zoom, C to centre, 0 to reset',
    centreHint: 'Enter to put the craft in the middle',
    zoomIn: 'Zoom in',
    zoomOut: 'Zoom out',
    reset: 'Reset the view',
    centre: 'Centre on the craft',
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
  /** With `explain`: which steps to show. To the default four can be added `heights`, `stability`, `tunnelling`, `inside`, `put-back` and `route`. */
  @setting(listOf(() => STEPS)) steps = 'distance factor bearing collision';
  /** With the step `stability`: the three sides of its triangle. The reader can change them. */
  @setting(SIDES) sides = '1e-7 10 10.00000005';
  /** Numbers the grid along two edges, in place of the scale bar. */
  @setting(FLAG) axes = false;
  /** Hides the craft. With waypoints, it is the game of steering blind. */
  @setting(FLAG) blind = false;
  /** With `blind`: the hits that the hull takes. */
  @setting(CRAFT_RULES.lives) lives = 5;
  /** A game's shots, pickups, doors and endings can be heard. It starts after a gesture. */
  @setting(FLAG) sound = false;
  /** Adds tools that draw the world, by changing its tags. */
  @setting(FLAG) edit = false;

  /** @internal */
  override readonly prominence = 1;
  /** @internal */
  declare readonly addOns: AddOns<MapAddOn>;
  readonly #camera = new Camera();
  readonly #backdrop = new Backdrop();
  readonly #names = new Names();
  readonly #scaleBar = new ScaleBar();
  readonly #clicks = new Clicks(this, this.#camera, (place) => {
    for (const each of this.addOns.list) each.clicked?.(place);
  });
  readonly #controls = new CameraControls(this, this.#camera);
  readonly #placer = new Placer(this, this.#camera);
  readonly #gestures = new Gestures(this, this.#camera, this.#controls, this.#placer);

  /** With `blind`: the dive's `status`, and `start()`. */
  get dive(): DiveHandle | undefined {
    return this.addOns.get('dive');
  }

  /** @internal */
  get kit(): MapKit {
    return {
      camera: this.#camera,
      controls: this.#controls,
      placer: this.#placer,
      gestures: this.#gestures,
    };
  }

  /** @internal Whether one feature, such as the editor, has the map to itself. */
  get isModal(): boolean {
    return !!this.addOns.get('isModal');
  }

  /** @internal */
  get pans(): boolean {
    return this.camera !== 'fit' || this.isModal;
  }

  /** @internal Its trail's seconds, or nothing if the attribute leaves them to the map. */
  get statedTrail(): number | undefined {
    const isBare = this.trail === TRAIL_SECONDS && !Number(this.getAttribute('trail'));
    return isBare ? undefined : this.trail;
  }

  /** @internal */
  protected override get tools(): Tool[] {
    const { list } = this.addOns;
    if (this.isModal) return list.filter(({ isModal, isPassive }) => isModal || isPassive);
    const own: Tool[] = [this.#clicks, this.#controls, this.#placer, this.#gestures];
    return [...list, ...own].sort(byPrecedence);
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
    return this.writeWorld();
  }

  /** The camera is aimed when the map is painted, which may not have happened since the last change. */
  #catchUp(): void {
    if (!this.surface.width) throw new Error('the map has not been laid out yet');
    if (this.surface.dirty) this.surface.paintNow();
  }

  /** Its world's game, as `game` on `<nav-sim>` gives it. */
  get contest(): ContestHandle | undefined {
    return this.sim ? contestOf(this.sim) : undefined;
  }

  protected override join(world: World, onLeave: OnLeave): void {
    super.join(world, onLeave);
    onLeave(
      world.sim.on('change', () => {
        const { craft } = this.surface;
        if (craft) this.#placer.update(craft);
      }),
    );
  }

  protected override settingChanged(name: string): void {
    if (name === 'camera' || name === 'zoom') this.#camera.reset();
    super.settingChanged(name);
  }

  protected paint(given: Frame): void {
    const modes = this.addOns.list.flatMap((each) => each.mode?.() || []);
    const is = (trait: keyof MapMode) => modes.some((mode) => mode[trait]);
    const hidden = modes.flatMap(({ hides = [] }) => hides);
    const frame = seenFromCraft(is('isExact') ? { ...given, pose: given.craft.craft } : given);
    const before = this.#camera.viewport;
    const follows = this.camera === 'follow' && !hidden.includes('craft') && !this.isModal;
    const viewport = this.#camera.aim(frame, follows, this.zoom, this.#closeUp(frame));
    if (is('hasHandles') && !sameValues(viewport, before)) this.requestUpdate();

    if (frame.without.has('craft')) hidden.push(...OF_THE_CRAFT);
    if (frame.without.has('scale')) hidden.push('scale', 'axes');
    hidden.push(this.axes || is('hasAxes') ? 'scale' : 'axes');
    const style = { isPlain: is('isExact'), hasArrow: !is('hidesHeading') };
    this.paintLayers(frame, viewport, this.#layers(frame, style), hidden);
  }

  protected override shell(sim: Simulation): Shell {
    return { showsPlace: true, aspect: this.camera === 'fit' ? aspectOf(sim) : undefined };
  }

  /** An anchor's circle fills the map, unless there is a ship to look out for. */
  #closeUp({ craft, sim }: CraftFrame): World['closeUp'] {
    const closeUp = this.isModal ? undefined : this.world?.closeUp;
    const hasShip =
      closeUp && (craft.dangers.length || sim.view.fleet.some((ship) => ship.distress));
    return hasShip ? undefined : closeUp;
  }

  #layers({ sim }: CraftFrame, craftStyle: CraftStyle): Layers {
    const { contacts, contactRange = sim.settings.radarRange } = this;
    const scale = { inMetres: !!this.world?.isInMetres, dodges: !this.pans };
    return {
      walls: ({ frame, viewport }) => this.#backdrop.paint(frame, viewport, { grid: true }),
      scale: ({ frame, viewport, labels }) => this.#scaleBar.paint(frame, viewport, labels, scale),
      berth: berthLayer,
      contacts: contacts !== 'none' && contactsLayer(contacts === 'all', contactRange),
      impact: ({ frame, viewport, labels }) => paintImpact(frame, viewport, labels),
      axes: ({ frame, viewport, labels }) => paintCoordinates(frame, viewport, labels),
      wallNames: ({ frame, viewport, labels }) =>
        this.#names.paint(frame, viewport, labels, sim.view.walls),
      craft: craftLayer(craftStyle),
    };
  }
}

export default NavMap;
