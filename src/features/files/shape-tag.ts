import type { Projection } from '../../geometry/globe.js';
import type { Shape } from '../../geometry/shapes.js';
import type { AddOns, Socket } from '../../runtime/element/add-ons.js';
import { hiddenStyles } from '../../runtime/element/hidden.styles.js';
import { Member } from '../../runtime/element/member.js';
import type { TagAddOn } from '../../runtime/element/nav-element.js';
import { COLOR, setting, TEXT } from '../../runtime/element/setting.js';
import type { ShapeSource } from '../../runtime/element/shape-source.js';
import type { World } from '../../runtime/world/world.js';
import type { ObstacleGroup } from '../../sim/groups.js';
import { restyle } from '../../text/restyle.js';
import type { Restyling } from '../../text/restyle.js';
import { SHAPE_NAMES } from '../../text/shape-names.js';
import type { ShapeName } from '../../text/shape-names.js';
import type { Level, LevelOptions } from './readers/level.js';

const SOURCES: string[] = [...SHAPE_NAMES, 'src'];
const SHAPE_ADVICE = `a shape is one attribute: ${SHAPE_NAMES.join(', ')} or src`;

/** How SVG gives a shape, which is the likely first guess. */
const FROM_SVG =
  /^(c?[xy][12]?|r|radius|width|height|points|d|href|ellipse|box|square|triangle|arc)$/;

export interface ShapeAddOn extends TagAddOn {
  /** The last file that loaded. */
  readonly level?: Level | undefined;
}

export type ShapeSocket = Socket<'shapes', ShapeTag, ShapeAddOn>;

/**
 * A tag that brings one shape from an attribute, or many from a file.
 *
 * @fires {CustomEvent} nav-load - A file's shapes are in the world. The detail has `src`, `format`, `shapes`, `bounds`, `layers`, `problems` and, for GeoJSON, `projection`.
 */
export abstract class ShapeTag extends Member {
  static override styles = hiddenStyles;
  /** @internal */
  static override sockets = [...Member.sockets, 'shapes'];

  static override get observedAttributes(): string[] {
    return [...super.observedAttributes, 'id'];
  }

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
  /** Shown on the map, and announced. With `src`, it names the shapes that have no name. */
  @setting(TEXT) label: string | undefined = undefined;
  /** A CSS colour. */
  @setting(COLOR) color: string | undefined = undefined;

  /** For a Tiled map that has no folder, such as a dropped file: gives a tileset or template by its path. Set it before `src`. */
  declare loadFile: LevelOptions['loadFile'];

  /** @internal */
  protected abstract readonly source: ShapeSource<ObstacleGroup>;
  /** @internal */
  declare readonly addOns: AddOns<ShapeAddOn>;
  /** The last good shapes from each attribute. */
  readonly #drawn = new Map<string, Shape[]>();

  /** For a GeoJSON file, the conversion between degrees and this world's metres. */
  get projection(): Projection | undefined {
    return this.addOns.get('level')?.projection;
  }

  /** @internal How its shapes are read. */
  get restyling(): Restyling {
    return {};
  }

  /** @internal What each of its shapes has, beside a label and a colour. */
  protected get traits(): Partial<Pick<Shape, 'secret' | 'harmful' | 'image'>> {
    return {};
  }

  /** @internal Shapes that a kind of tag makes in ways of its own, and the attributes that ask for them. */
  protected get ownShapes(): Shape[] {
    return [];
  }

  /** @internal */
  protected readonly ownSources: readonly string[] = [];
  /** @internal Whether a tag with no shape is a mistake. */
  protected readonly needsShape: boolean = true;

  /** @internal */
  override attributeChangedCallback(name: string, old: string | null, value: string | null): void {
    if (name === 'id') this.settingChanged(name);
    else super.attributeChangedCallback(name, old, value);
  }

  protected join(world: World, onLeave: (undo: () => void) => void): void {
    onLeave(this.source.join(world));
  }

  protected override settingChanged(name: string): void {
    super.settingChanged(name);
    if (SHAPE_NAMES.includes(name as ShapeName)) {
      const text = this[name as ShapeName];
      const shapes = text === undefined ? [] : this.source.parse(text, name as ShapeName);
      if (shapes) this.#drawn.set(name, shapes);
    }
    if (name !== 'for') this.publish(name);
  }

  /** An empty attribute is taken to be waiting for a script, and a guessed one has its own advice. */
  protected override firstUpdated(): void {
    super.firstUpdated();
    if (!this.isFromMarkup || !this.needsShape) return;
    const given = [...this.stated, ...this.getAttributeNames()];
    if (given.some((name) => [...SOURCES, ...this.ownSources].includes(name))) return;
    const complain = () =>
      this.report({ attribute: 'shape', value: null, message: `it has none; ${SHAPE_ADVICE}` });
    if (!this.hasStrangers) return complain();
    void this.addOns.when('adviceOn').then((adviceOn) => given.some(adviceOn) || complain());
  }

  /** @internal */
  override advise(name: string): string | undefined {
    return FROM_SVG.test(name) ? SHAPE_ADVICE : undefined;
  }

  /** @internal Puts its shapes into the world, with those of a new file or of none. Tells whether the world took them. */
  publish(attribute: string, level: Level | null | undefined = this.addOns.get('level')): boolean {
    const { id, label, color, traits } = this;
    const drawn = [...this.#drawn.values(), this.ownShapes]
      .flat()
      .map((shape) => ({ ...restyle(shape, this.restyling), id: id || undefined }));
    const shapes = [...drawn, ...(level?.shapes ?? [])].map((shape) => ({
      ...shape,
      label: shape.label ?? label,
      color,
      ...traits,
    }));
    return this.source.set(shapes, attribute);
  }
}
