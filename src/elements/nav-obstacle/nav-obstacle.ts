import type { Shape } from '../../geometry/shapes.js';
import { readLevel } from '../../levels/read-level.js';
import type { Projection } from '../../levels/geojson/projection.js';
import type { Level } from '../../levels/level.js';
import { AS_CHOICES, restyle } from '../../levels/restyle.js';
import { SHAPE_NAMES } from '../../levels/shape-text.js';
import type { ShapeName } from '../../levels/shape-text.js';
import { fire } from '../../runtime/events.js';
import { hiddenStyles } from '../../runtime/hidden.styles.js';
import { Member } from '../../runtime/member.js';
import { setting, TEXT } from '../../runtime/setting.js';
import type { Reader } from '../../runtime/setting.js';
import { ShapeSource } from '../../runtime/shape-source.js';
import type { World } from '../../runtime/world.js';
import { LENGTH } from '../../sim/check.js';
import { Atlas } from './atlas.js';
import { download, downloadBeside } from './download.js';

const COLOR: Reader = {
  allowed: 'a CSS colour, without var()',
  read: (value) =>
    CSS.supports('color', `${value}`) && !/var\(/i.test(`${value}`) ? `${value}`.trim() : undefined,
};

/** How SVG gives a shape, which is the likely first guess. */
const FROM_SVG = /^(c?[xy][12]?|r|radius|width|height|points|d|href)$/;

/**
 * One obstacle from a shape attribute, or many from a file.
 *
 * @tag nav-obstacle
 * @fires {CustomEvent} nav-load - A file's shapes are in the world. The detail has `src`, `format`, `shapes`, `bounds`, `problems` and, for GeoJSON, `projection`.
 */
export class NavObstacle extends Member {
  static override styles = hiddenStyles;

  /** `x,y` */
  @setting(TEXT) point: string | undefined = undefined;
  /** `x1,y1 x2,y2` */
  @setting(TEXT) line: string | undefined = undefined;
  /** `x,y x,y …` */
  @setting(TEXT) polyline: string | undefined = undefined;
  /** `x,y x,y …`, concave or not, wound either way. */
  @setting(TEXT) polygon: string | undefined = undefined;
  /** `x,y width,height` */
  @setting(TEXT) rect: string | undefined = undefined;
  /** `x,y radius` */
  @setting(TEXT) circle: string | undefined = undefined;
  /** SVG path data. Closed subpaths are solid, with holes by the even-odd rule. */
  @setting(TEXT) path: string | undefined = undefined;
  /** The address of an SVG, Tiled or GeoJSON file. */
  @setting(TEXT) src: string | undefined = undefined;
  /** With `src`: the layers, ids, classes or names to take, parted by commas. */
  @setting(TEXT) select: string | undefined = undefined;
  /** With `src`: the layers, ids, classes or names to leave out. */
  @setting(TEXT) exclude: string | undefined = undefined;
  /** What a closed shape blocks: its inside, its walls alone, or everything outside it. */
  @setting(AS_CHOICES) as: 'auto' | 'solid' | 'outline' | 'free' = 'auto';
  /** The full width of its walls. */
  @setting(LENGTH) thickness: number | undefined = undefined;
  /** Shown on the map, and announced. With `src`, it names the shapes that have no name. */
  @setting(TEXT) label: string | undefined = undefined;
  /** A CSS colour. */
  @setting(COLOR) color: string | undefined = undefined;

  readonly #source = new ShapeSource(this);
  /** The last good shapes from each attribute. */
  readonly #drawn = new Map<string, Shape[]>();
  #level: Level | undefined;
  /** The world for which the file was read as it is now asked for. */
  #loadedFor: World | undefined;
  #loading: AbortController | undefined;

  /** For a GeoJSON file, the conversion between degrees and this world's metres. */
  get projection(): Projection | undefined {
    return this.#level?.projection;
  }

  protected join(world: World, onLeave: (undo: () => void) => void): void {
    this.#source.join(world, onLeave);
    Atlas.of(world).set(this, this.#level);
    if (this.src && this.#loadedFor !== world) this.#load();
    onLeave(() => {
      this.#loading?.abort();
      if (world.loads.delete(this)) world.refresh();
      // A moment later, so that moving the tag does not resize the world and reset the craft.
      if (this.#level) queueMicrotask(() => this.world !== world && Atlas.of(world).set(this));
    });
  }

  protected override settingChanged(name: string): void {
    super.settingChanged(name);
    if (SHAPE_NAMES.includes(name as ShapeName)) {
      const text = this[name as ShapeName];
      const shapes = text === undefined ? [] : this.#source.parse(text, name as ShapeName);
      if (shapes) this.#drawn.set(name, shapes);
    }
    if (name === 'src' || (this.src && ['select', 'exclude', 'as', 'thickness'].includes(name)))
      this.#load();
    if (name !== 'for') this.#publish(this.#level, name);
  }

  /** @internal */
  protected override advise(name: string): string | undefined {
    return FROM_SVG.test(name)
      ? `a shape is one attribute: ${SHAPE_NAMES.join(', ')} or src`
      : undefined;
  }

  #publish(level: Level | undefined, attribute: string): boolean {
    const { id, label, color } = this;
    const drawn = [...this.#drawn.values()]
      .flat()
      .map((shape) => ({ ...restyle(shape, this), id: id || undefined }));
    const shapes = [...drawn, ...(level?.shapes ?? [])].map((shape) => ({
      ...shape,
      label: shape.label ?? label,
      color,
    }));
    if (!this.#source.set(shapes, attribute)) return false;
    this.#level = level;
    if (this.world) Atlas.of(this.world).set(this, level);
    return true;
  }

  #load(): void {
    const { world, src } = this;
    this.#loading?.abort();
    this.#loadedFor = this.#loading = undefined;
    if (world?.loads.delete(this)) world.refresh();
    if (!src) this.#level = undefined;
    if (!world || !src) return;

    const { signal } = (this.#loading = new AbortController());
    const show = (status: number | string) => {
      if (signal.aborted) return;
      world.loads.set(this, status);
      world.refresh();
    };
    const complain = (message: string) => this.report({ attribute: 'src', value: src, message });
    Atlas.of(world).load(this, async (projection) => {
      try {
        // Lets the other attributes of the same change arrive first.
        await undefined;
        signal.throwIfAborted();
        show(0);
        const url = new URL(src.trim(), this.baseURI);
        const { select, exclude, as, thickness } = this;
        const loadFile = (path: string) => downloadBeside(url, path, signal);
        const bytes = await download(url, { signal }, show);
        const level = await readLevel(bytes, {
          select,
          exclude,
          as,
          thickness,
          loadFile,
          projection,
        });
        signal.throwIfAborted();
        world.loads.delete(this);
        if (!this.#publish(level, 'src')) return world.refresh();
        this.#loadedFor = world;
        for (const { message } of level.problems) complain(message);
        fire(this, 'nav-load', { ...level, src });
      } catch (error) {
        if (signal.aborted) return;
        show((error as Error).message);
        complain(`cannot load "${src.slice(0, 80)}": ${(error as Error).message}`);
      }
    });
  }
}
