import { addTagObstacles } from '../../api/hosting.js';
import { ShapeTag } from '../../features/files/shape-tag.js';
import { FLAG, setting } from '../../runtime/element/setting.js';
import { ShapeSource } from '../../runtime/element/shape-source.js';
import type { World } from '../../runtime/world/world.js';
import { LENGTH } from '../../sim/check.js';
import { AS_CHOICES } from '../../text/restyle.js';
import type { Restyling } from '../../text/restyle.js';

/**
 * One obstacle from a shape attribute, or many from a file. A zone `opens` it by its id.
 *
 * @tag nav-obstacle
 */
export class NavObstacle extends ShapeTag {
  /** What a closed shape blocks: its inside, its walls alone, or everything outside it. */
  @setting(AS_CHOICES) as: 'auto' | 'solid' | 'outline' | 'free' = 'auto';
  /** The full width of its walls. */
  @setting(LENGTH) thickness: number | undefined = undefined;
  /** It acts as usual and the radar senses it, but it is neither drawn nor named: a mine. */
  @setting(FLAG) secret = false;
  /** It destroys a craft that touches it. */
  @setting(FLAG) harmful = false;

  /** @internal */
  protected readonly source = new ShapeSource(this, addTagObstacles);

  /** @internal */
  override get restyling(): Restyling {
    return { as: this.as, thickness: this.thickness };
  }

  /** @internal */
  protected override get traits() {
    const { secret, harmful } = this;
    return { ...(secret && { secret }), ...(harmful && { harmful }) };
  }

  protected override join(world: World, onLeave: (undo: () => void) => void): void {
    super.join(world, onLeave);
    this.#name();
  }

  protected override settingChanged(name: string): void {
    super.settingChanged(name);
    if (name === 'id') this.#name();
  }

  /** A file's shapes have ids of their own, and still open by the tag's. */
  #name(): void {
    this.world?.edit(() => this.source.group?.rename(this.id || undefined));
  }
}

export default NavObstacle;
