/** What the loader offers the code that it loads. It imports none of that code, so they meet at a symbol. */
export interface LoaderLink {
  /** Whether tags that are in the page have yet to be defined. */
  readonly isBusy: boolean;
  /** Fetches all the chunks of a tag or a part at once. Rejects with the address of one that fails. */
  prefetch(name: string): Promise<unknown>;
}

/** There is none in a page that uses the classic script or an entry of the package. */
export const loaderLink = () =>
  (globalThis as Record<symbol, LoaderLink | undefined>)[Symbol.for('navdeck.loader')];
