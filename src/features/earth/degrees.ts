import type { LonLat } from '../../geometry/ellipsoid.js';
import type { Point } from '../../geometry/space.js';
import type { NavElement } from '../../runtime/element/nav-element.js';
import { normal } from '../../runtime/element/setting.js';
import type { Reader } from '../../runtime/element/setting.js';
import { Geography } from './geography.js';

const PART = String.raw`(\d+(?:\.\d*)?)`;
const ANGLE = new RegExp(
  `^([nsew]?) ?([+-]?)${PART}(?:[°º ]+(?:${PART}(?:['′’ ]+(?:${PART}(?:["″”]|'')?)?)?)?)? ?([nsew]?)$`,
);

/** Takes decimal degrees, or degrees and minutes as a chart has them, with a sign or with a side. */
const degreesReader = (most: number, sides: string, example: string): Reader => ({
  allowed: `degrees from -${most} to ${most}, such as ${example}`,
  read(value) {
    if (typeof value === 'number') return Math.abs(value) <= most ? value : undefined;
    const text = normal(value)
      .replace(/[−–]/, '-')
      .replace(/(\d),(\d)/, '$1.$2');
    // Only the last number may have a fraction, so "52.1 4.2" is two angles and not one.
    if (/\.\d*[^\d.]+\d/.test(text)) return undefined;
    const [, before, sign, degrees, minutes = 0, seconds = 0, after] = ANGLE.exec(text) ?? [];
    const side = `${before}${after}`;
    const size = Number(degrees) + Number(minutes) / 60 + Number(seconds) / 3600;
    const isSound = size <= most && Math.max(Number(minutes), Number(seconds)) < 60;
    if (!isSound || (side && (side.length > 1 || !sides.includes(side) || sign === '-')))
      return undefined;
    return sign === '-' || side === sides[1] ? 0 - size : size;
  },
});

export const LAT = degreesReader(90, 'ns', '52.104 or 52°06.24′N');
export const LON = degreesReader(180, 'ew', '-4.27 or 4°16.2′W');

type Host = NavElement & { readonly lat: number | undefined; readonly lon: number | undefined };

/** The place that a tag gives by `lat` and `lon`. */
export class PlaceInDegrees {
  #leave: (() => void) | undefined;
  readonly #host: Host;
  readonly #onChange: () => void;

  constructor(host: Host, onChange: () => void) {
    this.#host = host;
    this.#onChange = onChange;
  }

  get place(): LonLat | undefined {
    const { lat: latitude, lon: longitude } = this.#host;
    return latitude === undefined || longitude === undefined ? undefined : { latitude, longitude };
  }

  get point(): Point | undefined {
    const { place } = this;
    return place && this.#host.world?.shared(Geography).placeAt(place).pointOf(place);
  }

  /** Call it when `lat`, `lon` or the world has changed. */
  seek(manner?: 'afresh'): void {
    const { place } = this;
    const geography = place && this.#host.world?.shared(Geography);
    const wasPlaced = !!this.#leave;
    this.#leave?.();
    this.#leave = undefined;
    if (geography) {
      geography.placeAt(place, manner);
      geography.cover(this, [place]);
      const stop = geography.follow(this.#onChange);
      this.#leave = () => {
        stop();
        geography.forget(this);
      };
    }
    if (geography || wasPlaced) this.#onChange();
  }

  /** Call it once the tag has all its attributes. */
  checkPair(): void {
    const host = this.#host;
    const [given, missing] = host.lat === undefined ? ['lon', 'lat'] : ['lat', 'lon'];
    if (this.place || host.readSetting(given) === undefined || host.hasAttribute(missing)) return;
    host.report({
      attribute: given,
      value: host.readSetting(given),
      message: `it needs ${missing} too`,
    });
  }
}
