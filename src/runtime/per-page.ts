/**
 * Gives the function that finds a document's one instance of something, making it if need be. It
 * is kept on the document under a shared symbol, so that two copies of navdeck share it.
 */
export function perPage<T>(name: string, create: (page: Document) => T): (page: Document) => T {
  const key = Symbol.for(`navdeck.${name}`);
  return (page: Document & { [key]?: T }) => (page[key] ??= create(page));
}
