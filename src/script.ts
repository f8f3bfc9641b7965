// The classic script. Its build makes every import of the catalogue a static one, so all features
// are installed at once.

import { CATALOGUE, TAG_NAMES } from './features/catalogue.js';
import { define } from './runtime/element/nav-element.js';

export * from './index.js';

// A tag that the package does not export is still in the script.
const defined = Promise.all(
  TAG_NAMES.map(async (name) => {
    const module = (await CATALOGUE[name].load()) as { default: CustomElementConstructor };
    define(name, module.default);
  }),
);

/** As the loader's, so that a page's script works with either. */
export const ready = <Tag extends Element>(tag: Tag): Promise<Tag> => defined.then(() => tag);

/** The script defines every tag, so it has nothing to look out for. */
export const observe = (): void => undefined;
