type Area = 'localStorage' | 'sessionStorage';

/** What is stored as JSON under a key. Storage that is forbidden or damaged has nothing. */
export function recall(area: Area, key: string): Record<string, unknown> {
  try {
    return Object(JSON.parse(globalThis[area].getItem(key) ?? 'null'));
  } catch {
    return {};
  }
}

/** `undefined` removes it. Tells whether the browser took it. */
export function store(area: Area, key: string, value: object | undefined): boolean {
  try {
    if (value) globalThis[area].setItem(key, JSON.stringify(value));
    else globalThis[area].removeItem(key);
    return true;
  } catch {
    return false;
  }
}

/** A key for one of a page's tags: by its id, or else by its place among those like it. */
export function storageKey(purpose: string, tag: Element, selector = tag.localName): string {
  const page = tag.ownerDocument;
  const name = tag.id || [...page.querySelectorAll(selector)].indexOf(tag);
  return `navdeck ${purpose} ${page.location?.pathname} ${name}`;
}
