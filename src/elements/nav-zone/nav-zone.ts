import type { Restyling } from '../../levels/restyle.js';
import { FLAG, setting, TEXT } from '../../runtime/element/setting.js';
import { ShapeSource } from '../../runtime/element/shape-source.js';
import { ShapeTag } from '../../runtime/element/shape-tag.js';
import { addZones, LENGTH, ZONE_RULES } from '../../sim/index.js';
import type { ZoneOptions } from '../../sim/index.js';

/**
 * An area that blocks nothing. A craft is in it while its centre is, and a line is entered by crossing it.
 *
 * @tag nav-zone
 */
export class NavZone extends ShapeTag {
  /** It is a pickup: gone once a craft has entered it. */
  @setting(FLAG) once = false;
  /** It times and places each craft that enters, and makes its world a game. */
  @setting(FLAG) finish = false;
  /** The id of the obstacle that goes when a craft enters. */
  @setting(TEXT) opens: string | undefined = undefined;
  /** It destroys a craft that enters. */
  @setting(FLAG) harmful = false;
  /** The side on which the instruments show and announce an alarm. */
  @setting(ZONE_RULES.alarm) alarm: 'none' | 'inside' | 'outside' = 'none';
  /** The full width of a line. */
  @setting(LENGTH) thickness: number | undefined = undefined;
  /** It acts as usual, but is neither drawn nor named. */
  @setting(FLAG) secret = false;

  /** @internal */
  protected readonly source = new ShapeSource(this, (sim) => addZones(sim, [], this.#options));

  /** @internal An outline in a drawing means the area inside it. */
  protected override get restyling(): Restyling {
    return { as: 'solid', thickness: this.thickness };
  }

  /** @internal */
  protected override get traits() {
    return this.secret ? { secret: true } : {};
  }

  get #options(): ZoneOptions {
    const { once, finish, harmful, alarm } = this;
    return { once, finish, harmful, alarm, opens: this.opens?.trim().replace(/^#/, '') };
  }

  protected override settingChanged(name: string): void {
    if (name in ZONE_RULES) this.world?.edit(() => this.source.group?.configure(this.#options));
    else super.settingChanged(name);
  }
}
