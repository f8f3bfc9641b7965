// Nothing that the markup names is fetched until the visitor says so.
import type { Markup, WrittenAttribute } from './read-markup.js';

const FETCHING = ['src', 'image', 'tiles'];

const isFetched = ({ name, value }: WrittenAttribute) =>
  FETCHING.includes(name) && !/^\s*(data:|$)/i.test(value);

export const addressesIn = ({ tags }: Markup) => [
  ...new Set(tags.flatMap(({ attributes }) => attributes.filter(isFetched).map((a) => a.value))),
];

/** The addresses that the visitor has allowed. They are not stored, so a reload asks again. */
export class Addresses {
  readonly #allowed = new Set<string>();

  isHeld(attribute: WrittenAttribute) {
    return isFetched(attribute) && !this.#allowed.has(attribute.value);
  }

  heldIn(markup: Markup) {
    return addressesIn(markup).filter((address) => !this.#allowed.has(address));
  }

  allow(addresses: string[]) {
    for (const address of addresses) this.#allowed.add(address);
  }
}
