import type { Shape } from '../../geometry/shapes.js';
import { addOn } from '../../runtime/element/add-ons.js';
import type { OnLeave } from '../../runtime/element/add-ons.js';
import { addWords } from '../../runtime/speech/language.js';
import type { World } from '../../runtime/world/world.js';
import { circleAt } from '../earth/circle.js';
import { PlaceInDegrees } from '../earth/degrees.js';
import type { NavZone, ZoneAddOn, ZoneSocket } from '../zones/nav-zone.js';
import { Anchor, ANCHOR_WORDS } from './anchor.js';

import './feature.js';

/** The circle of a zone that has `lat` and `lon`, or an `anchor`. */
class ZoneCircle implements ZoneAddOn {
  anchor: Anchor | undefined;
  readonly #degrees: PlaceInDegrees;
  readonly #zone: NavZone;

  constructor(zone: NavZone) {
    this.#zone = zone;
    this.#degrees = new PlaceInDegrees(zone, () => zone.publish('lat'));
  }

  get circle(): Shape | undefined {
    const { world, anchor, label } = this.#zone;
    const centre = this.#degrees.place ?? this.anchor?.berth;
    if (!world || !centre) return undefined;
    const { radius } = this.anchor ?? this.#zone;
    const name = world.words?.anchorCircle ?? ANCHOR_WORDS.anchorCircle;
    return { ...circleAt(world, centre, radius), label: label ?? (anchor ? name : undefined) };
  }

  join(_: World, onLeave: OnLeave): void {
    this.#degrees.seek();
    this.#followAnchor();
    onLeave(() => {
      this.#degrees.leave();
      this.anchor?.leave();
      this.anchor = undefined;
    });
  }

  settingChanged(name: string): void {
    if (name === 'lat' || name === 'lon') this.#degrees.seek();
    if (['anchor', 'lat', 'lon'].includes(name)) this.#followAnchor();
    if (name !== 'radius' || !this.anchor || !this.#zone.hasUpdated) return;
    this.anchor.resize();
    this.#zone.publish(name);
  }

  #followAnchor(): void {
    const zone = this.#zone;
    const { world } = zone;
    const publish = () => zone.publish('anchor');
    const hadAnchor = !!this.anchor;
    this.anchor?.leave();
    this.anchor =
      world && zone.anchor ? new Anchor(zone, world, this.#degrees.place, publish) : undefined;
    if (hadAnchor || this.anchor) publish();
  }
}

addWords(ANCHOR_WORDS);
addOn<ZoneSocket>('nav-zone', (zone) => new ZoneCircle(zone));
