/** Fetches the features that tags ask for. The loader is one, and the package's entries have one for the large parts. */
export interface FeatureSupplier {
  /** Whether tags that are in the page have yet to be defined. */
  readonly isBusy: boolean;
  /** The readout's fields that its features bring. */
  readonly fields: readonly string[];
  /** The tags that lack something which has been asked for. */
  readonly unserved: Element[];
  /** Whether a tag is to stay behind its world's posters, until its `wake` is called. */
  keepsWaiting?: ((tag: Element) => boolean) | undefined;
  /** Settles when all that the tag lacks has come, or has failed once. Nothing if it lacks none. */
  supply(tag: Element): Promise<unknown> | undefined;
}

export const suppliers = new Set<FeatureSupplier>();

export const areTagsComing = () => [...suppliers].some(({ isBusy }) => isBusy);
