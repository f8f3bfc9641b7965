import type { CraftHandle } from '../../api/craft-handle.js';
import { LIMITS } from '../../geometry/limits.js';
import type { AddOns, Socket } from '../../runtime/element/add-ons.js';
import { checkPicture } from '../../runtime/element/check-picture.js';
import { craftTagsOf } from '../../runtime/element/craft-tags.js';
import { hiddenStyles } from '../../runtime/element/hidden.styles.js';
import { Member } from '../../runtime/element/member.js';
import { checkDegreePair, LAT, LON } from '../../runtime/element/place.js';
import type { PlaceAddOn } from '../../runtime/element/place.js';
import { craftReference } from '../../runtime/element/references.js';
import type { Reference } from '../../runtime/element/references.js';
import { COLOR, FLAG, setting, TEXT, toNumber } from '../../runtime/element/setting.js';
import type { Parser } from '../../runtime/element/setting.js';
import { KEY_SETS } from '../../runtime/input/seats.js';
import type { World } from '../../runtime/world/world.js';
import { COORDINATE, obeys } from '../../sim/check.js';
import { CRAFT_RULES } from '../../sim/craft/options.js';
import type { CraftOptions } from '../../sim/craft/options.js';
import '../../api/several-craft.js';

/** Takes text or an array, and keeps it as text with single spaces. */
const ANGLES: Parser = {
  allowed: `up to ${LIMITS.sensors} angles in degrees, such as "-45 0 45"`,
  read(value) {
    const angles = (String(value).match(/[^\s,;]+/g) ?? []).map(toNumber);
    const isSound =
      angles.length <= LIMITS.sensors && angles.every((angle) => obeys(angle, COORDINATE));
    return isSound ? angles.join(' ') : undefined;
  },
};

const POSE = ['x', 'y', 'heading'];

export interface CraftAddOn extends PlaceAddOn {
  /** The tag has got a craft in this world, or is about to lose it. */
  seated?(craft: CraftHandle, world: World): void;
  unseating?(craft: CraftHandle, world: World): void;
}

export type CraftSocket = Socket<'nav-craft', NavCraft, CraftAddOn>;

/**
 * A craft. The one with `main`, or else the first outside any level, describes the world's main craft, and each other adds one. Its `id` is the craft's.
 *
 * @tag nav-craft
 */
export class NavCraft extends Member {
  static override styles = hiddenStyles;
  /** @internal */
  static override sockets = [...Member.sockets, 'place', 'nav-craft'];

  static override get observedAttributes(): string[] {
    return [...super.observedAttributes, 'id'];
  }

  /** It describes the main craft, wherever it stands in the page. In a level, what it states holds for that level, over the main craft's own tag. */
  @setting(FLAG) main = false;
  /** Shown on the map, and announced. */
  @setting(TEXT) label: string | undefined = undefined;
  /** A CSS colour. */
  @setting(COLOR) color: string | undefined = undefined;
  /** The address of a picture that points north, to draw it with. */
  @setting(TEXT) image: string | undefined = undefined;
  /** Where it starts, by default where the world's craft does. A change moves it there. */
  @setting(CRAFT_RULES.x) x: number | undefined = undefined;
  /** Where it starts. */
  @setting(CRAFT_RULES.y) y: number | undefined = undefined;
  /** With `lon`: its place in degrees, in place of `x` and `y`. */
  @setting(LAT) lat: number | undefined = undefined;
  /** Degrees east. */
  @setting(LON) lon: number | undefined = undefined;
  /** The name of a shape in one of the world's files, whose middle takes the place of `x` and `y`. */
  @setting(TEXT) at: string | undefined = undefined;
  /** Its heading at the start. This and the next six are by default the world's. */
  @setting(CRAFT_RULES.heading) heading: number | undefined = undefined;
  /** Its radius. */
  @setting(CRAFT_RULES.radius) radius: number | undefined = undefined;
  /** Units per second. */
  @setting(CRAFT_RULES.maxSpeed) maxSpeed: number | undefined = undefined;
  /** Units per second, per second. */
  @setting(CRAFT_RULES.acceleration) acceleration: number | undefined = undefined;
  /** Degrees per second. */
  @setting(CRAFT_RULES.turnRate) turnRate: number | undefined = undefined;
  /** How it moves. */
  @setting(CRAFT_RULES.handling) handling:
    'auto' | 'tank' | 'drift' | 'walk' | 'external' | undefined = undefined;
  /** What a wall or another craft does to it. */
  @setting(CRAFT_RULES.walls) walls: 'slide' | 'stop' | 'bounce' | 'ghost' | undefined = undefined;
  /** Its speed at the start, along its heading. With `handling="drift"` it keeps that. A change gives it that speed at once. */
  @setting(CRAFT_RULES.speed) speed: number | undefined = undefined;
  /** The keys that steer it. With `auto`, the main craft takes those that no other has claimed. */
  @setting(KEY_SETS) keySet: 'auto' | 'none' | 'arrows' | 'wasd' | 'both' = 'auto';
  /** The angles of its distance sensors, in degrees from its heading. */
  @setting(ANGLES) sensors: string | undefined = undefined;
  /** How far its sensors see. By default it is the radar's range. */
  @setting(CRAFT_RULES.sensorRange) sensorRange: number | undefined = undefined;
  /** How often it may be destroyed. It makes its world a game. */
  @setting(CRAFT_RULES.lives) lives: number | undefined = undefined;
  /** It destroys a craft that touches it, unless that one is harmful too. */
  @setting(FLAG) harmful = false;
  /** The points for shooting it. It gives the players guns. */
  @setting(CRAFT_RULES.score) score: number | undefined = undefined;
  /** The seconds between its shots at a player that it can see, within any `sensor-range`. It gives the players guns. */
  @setting(CRAFT_RULES.fires) fires: number | undefined = undefined;
  /** It steers itself round the walls: through its waypoints, round them again and again, or after another craft. */
  @setting(['none', 'waypoints', 'patrol', 'chase']) pilot:
    'none' | 'waypoints' | 'patrol' | 'chase' = 'none';
  /** With `pilot="chase"`: the id of the craft to follow. By default it is the main one. */
  @setting(TEXT) chase: string | undefined = undefined;

  /** @internal */
  declare readonly addOns: AddOns<CraftAddOn>;

  /** Its handle, with `setControls`, `setPose`, `sense()` and the rest. */
  get craft(): CraftHandle | undefined {
    return this.world && craftTagsOf(this.world).craftOf(this);
  }

  /** @internal */
  get options(): CraftOptions {
    const { label, color, heading, radius, maxSpeed, acceleration, turnRate, handling, walls } =
      this;
    const { speed, sensorRange, lives, score, fires, keySet } = this;
    const { x, y } = this.addOns.get('point') ?? this;
    return {
      ...{ label, color, x, y, heading, radius, maxSpeed, acceleration, turnRate, handling, walls },
      ...{ speed, sensorRange, lives, score, fires },
      id: this.id || undefined,
      image: this.image?.trim(),
      sensors: this.sensors ? this.sensors.split(' ').map(Number) : undefined,
      harmful: this.harmful || undefined,
      player: (keySet !== 'auto' && keySet !== 'none') || undefined,
    };
  }

  /** @internal */
  protected override get references(): Reference[] {
    return craftReference('chase', this.chase);
  }

  /** @internal */
  override attributeChangedCallback(name: string, old: string | null, value: string | null): void {
    if (name === 'id') this.#update();
    else super.attributeChangedCallback(name, old, value);
  }

  protected join(world: World, onLeave: (undo: () => void) => void): void {
    const tags = craftTagsOf(world);
    tags.add(this);
    onLeave(() => tags.delete(this));
  }

  protected override firstUpdated(): void {
    super.firstUpdated();
    checkDegreePair(this);
  }

  protected override worldChanged(): void {
    checkPicture(this);
  }

  protected override settingChanged(name: string): void {
    super.settingChanged(name);
    if (name === 'image') checkPicture(this);
    if (name === 'main' && this.world) craftTagsOf(this.world).elect();
    if (name === 'keySet' || name === 'handling') this.world?.input.steering.releaseAll();
    this.#update();
  }

  /** @internal A craft at rest sends the same pose again and again, and each is a sign of life. */
  protected override settingRepeated(name: string): void {
    const { craft } = this;
    const pose = POSE.includes(name) && { [name]: this.readSetting(name) };
    const fix = name === 'lat' || name === 'lon' ? this.addOns.get('point') : pose;
    if (craft?.handling === 'external' && fix) this.world?.edit(() => craft.setPose(fix));
  }

  /** @internal */
  seated(craft: CraftHandle, world: World): void {
    for (const each of this.addOns.list) each.seated?.(craft, world);
  }

  /** @internal */
  unseating(craft: CraftHandle, world: World): void {
    for (const each of this.addOns.list) each.unseating?.(craft, world);
  }

  /** @internal */
  placeChanged(): void {
    this.#update();
  }

  #update(): void {
    if (this.world) craftTagsOf(this.world).update(this);
  }
}

export default NavCraft;
