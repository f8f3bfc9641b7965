// Nothing that the markup names is fetched until the visitor says so.

const FETCHING = ['src', 'image', 'tiles'];

const isFetched = ({ name, value }) => FETCHING.includes(name) && !/^\s*(data:|$)/i.test(value);

export const addressesIn = ({ tags }) => [
  ...new Set(tags.flatMap(({ attributes }) => attributes.filter(isFetched).map((a) => a.value))),
];

/** The addresses that the visitor has allowed. They are not stored, so a reload asks again. */
export class Addresses {
  #allowed = new Set();

  isHeld(attribute) {
    return isFetched(attribute) && !this.#allowed.has(attribute.value);
  }

  heldIn(markup) {
    return addressesIn(markup).filter((address) => !this.#allowed.has(address));
  }

  allow(addresses) {
    for (const address of addresses) this.#allowed.add(address);
  }
}
