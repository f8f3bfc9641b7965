/** Every class in a manifest. */
export const classesIn = ({ modules }) => modules.flatMap(({ declarations }) => declarations);

/** The classes that are registered as tags. */
export const tagsIn = (manifest) => classesIn(manifest).filter(({ tagName }) => tagName);

/** The words of a type such as `'north' | 'heading'`. Empty for any other type. */
export const choicesOf = (type) => [...type.text.matchAll(/'([^']*)'/g)].map(([, word]) => word);
