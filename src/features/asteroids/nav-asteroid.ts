import type { OnLeave } from '../../runtime/element/add-ons.js';
import { hiddenStyles } from '../../runtime/element/hidden.styles.js';
import { levelAround } from '../../runtime/element/level-around.js';
import { Member } from '../../runtime/element/member.js';
import type { Reference } from '../../runtime/element/references.js';
import { setting } from '../../runtime/element/setting.js';
import type { World } from '../../runtime/world/world.js';
import { COORDINATE, RATE } from '../../sim/check.js';
import { homesOf } from './flocks.js';
import type { Placement } from './rules/asteroid.js';

/**
 * An asteroid that is there at the start, and after a reset. It belongs to the `<asteroid-field>` round it, or else to its world's first.
 *
 * @tag nav-asteroid
 */
export class NavAsteroid extends Member {
  static override styles = hiddenStyles;

  /** Where it starts. A change puts it back there. */
  @setting(COORDINATE) x = 0;
  /** Where it starts. */
  @setting(COORDINATE) y = 0;
  /** The way that it flies, in degrees clockwise from north. */
  @setting(COORDINATE) heading = 0;
  /** Units per second. By default it is the field's. */
  @setting(RATE) speed: number | undefined = undefined;
  /** A big one breaks into two small ones. */
  @setting(['big', 'small']) size: 'big' | 'small' = 'big';

  /** @internal One object for life, because it remembers the asteroid that it made. */
  readonly placement: Placement = { x: 0, y: 0, heading: 0, speed: undefined, size: 2 };

  #levelWorld: World | undefined;

  /** @internal */
  protected override get references(): Reference[] {
    const isFound = (world: World) => homesOf(world).flocks.size > 0;
    return [{ attribute: 'for', message: 'its world has no <asteroid-field>', isFound }];
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#noteLevel();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#noteLevel();
  }

  protected override updated(): void {
    super.updated();
    this.#noteLevel();
  }

  #noteLevel(): void {
    const [before, world] = [this.#levelWorld, levelAround(this)?.world];
    this.#levelWorld = world;
    if (before && before !== world) homesOf(before).noteLevel(this, false);
    if (world && before !== world) homesOf(world).noteLevel(this, true);
  }

  protected join(world: World, onLeave: OnLeave): void {
    homesOf(world).update(this);
    onLeave(() => homesOf(world).delete(this));
  }

  protected override settingChanged(name: string): void {
    const { x, y, heading, speed, size } = this;
    Object.assign(this.placement, { x, y, heading, speed, size: size === 'big' ? 2 : 1 });
    super.settingChanged(name);
    if (this.world && name !== 'for') homesOf(this.world).update(this);
  }
}

export default NavAsteroid;
