import { hasObstacle } from '../../api/hosting.js';
import type { Shape } from '../../geometry/shapes.js';
import type { AddOn, AddOns, Socket } from '../../runtime/element/add-ons.js';
import { checkDegreePair, LAT, LON } from '../../runtime/element/place.js';
import type { Reference } from '../../runtime/element/references.js';
import { FLAG, idIn, setting, TEXT } from '../../runtime/element/setting.js';
import { ShapeSource } from '../../runtime/element/shape-source.js';
import { LENGTH } from '../../sim/check.js';
import type { Restyling } from '../../text/restyle.js';
import { ShapeTag } from '../files/shape-tag.js';
import type { ShapeAddOn } from '../files/shape-tag.js';
import { addZones } from './rules/add-zones.js';
import { ZONE_RULES } from './rules/zone.js';
import type { ZoneOptions } from './rules/zone.js';
import './feature.js';

/** A circle that is given in degrees, or by an anchor. */
export interface ZoneAddOn extends AddOn {
  readonly circle?: Shape | undefined;
  readonly anchor?: { readonly isDown: boolean; drop(): boolean; weigh(): void } | undefined;
}

export type ZoneSocket = Socket<'nav-zone', NavZone, ZoneAddOn>;

/**
 * An area that blocks nothing. A craft is in it while its centre is, and a line is entered by crossing it.
 *
 * @tag nav-zone
 */
export class NavZone extends ShapeTag {
  /** @internal */
  static override sockets = [...ShapeTag.sockets, 'nav-zone'];

  /** It is a pickup: gone once a craft has entered it. */
  @setting(FLAG) once = false;
  /** It times and places each craft that enters with its waypoints done, and makes its world a game. */
  @setting(FLAG) finish = false;
  /** The points for the first craft that enters, which makes its world a game. By default a pickup has 1. */
  @setting(ZONE_RULES.score) score: number | undefined = undefined;
  /** The id of the obstacle that goes when a craft enters. */
  @setting(TEXT) opens: string | undefined = undefined;
  /** It destroys a craft that enters. */
  @setting(FLAG) harmful = false;
  /** The side on which the instruments show and announce an alarm. With `anchor` it is by default `outside`. */
  @setting(ZONE_RULES.alarm) alarm: 'none' | 'inside' | 'outside' = 'none';
  /** The full width of a line. */
  @setting(LENGTH) thickness: number | undefined = undefined;
  /** It acts as usual, but is neither drawn nor named. */
  @setting(FLAG) secret = false;
  /** With `lon` and `radius`: the centre of a circle, in degrees. */
  @setting(LAT) lat: number | undefined = undefined;
  /** Degrees east. */
  @setting(LON) lon: number | undefined = undefined;
  /** With `lat` and `lon`, or `anchor`: the circle's radius in metres. */
  @setting(LENGTH) radius = 50;
  /** It is an anchor watch: a circle that is dropped where the craft is, by a button or by `drop()`, unless it has `lat` and `lon`. */
  @setting(FLAG) anchor = false;

  /** @internal */
  protected readonly source = new ShapeSource(this, (sim) => addZones(sim, [], this.#options));

  /** @internal */
  protected override readonly ownSources = ['lat', 'lon', 'anchor'];
  /** @internal */
  declare readonly addOns: AddOns<ShapeAddOn & ZoneAddOn>;

  /** With `anchor`: whether it is down. */
  get dropped(): boolean {
    return !!this.addOns.get('anchor')?.isDown;
  }

  /** With `anchor`: puts the circle round the craft. It tells whether it could, which takes a present position. */
  drop(): boolean {
    if (!this.anchor) this.report({ attribute: 'anchor', value: null, message: 'drop() needs it' });
    return this.addOns.get('anchor')?.drop() ?? false;
  }

  /** With `anchor`: takes the circle away, and ends its alarm. */
  weigh(): void {
    this.addOns.get('anchor')?.weigh();
  }

  /** @internal */
  protected override get ownShapes(): Shape[] {
    const circle = this.addOns.get('circle');
    return circle ? [circle] : [];
  }

  /** @internal An outline in a drawing means the area inside it. */
  override get restyling(): Restyling {
    return { as: 'solid', thickness: this.thickness };
  }

  /** @internal */
  protected override get traits() {
    return this.secret ? { secret: true } : {};
  }

  get #options(): ZoneOptions {
    const { once, finish, score, harmful } = this;
    const alarm = this.anchor && !this.stated.has('alarm') ? 'outside' : this.alarm;
    return { once, finish, score, harmful, alarm, opens: idIn(this.opens) };
  }

  protected override firstUpdated(): void {
    super.firstUpdated();
    checkDegreePair(this);
    // It would leave a sailor trusting an alarm that is not there.
    if (!this.anchor && this.getAttribute('alarm') === '')
      this.report({ attribute: 'alarm', value: '', message: 'it needs inside or outside' });
  }

  /** @internal */
  protected override get references(): Reference[] {
    const { opens: id } = this.#options;
    if (!id) return [];
    const message = `no obstacle has the id "${id.slice(0, 60)}"`;
    return [{ attribute: 'opens', message, isFound: (world) => hasObstacle(world.sim, id) }];
  }

  protected override settingChanged(name: string): void {
    if (name in ZONE_RULES || name === 'anchor')
      this.world?.edit(() => this.source.group?.configure(this.#options));
    else super.settingChanged(name);
  }
}

export default NavZone;
