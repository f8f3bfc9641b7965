import { loaderLink } from './loader-link.js';

/** Imports a module, by way of the loader if the page has one. */
export async function fetchChunk<Module>(
  name: string,
  importIt: () => Promise<Module>,
): Promise<Module> {
  try {
    await loaderLink()?.prefetch(name);
    return await importIt();
  } catch (cause) {
    throw new Error(`the ${name} part could not be loaded (${(cause as Error).message})`, {
      cause,
    });
  }
}
