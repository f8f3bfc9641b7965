// Tells the loader which files each tag and part needs, so that it can fetch them all at once.
import { basename } from 'node:path';

/** `nameOf` gives the name by which the loader asks for a module. */
export const listChunks = (nameOf) => ({
  name: 'list-chunks',
  generateBundle(_, bundle) {
    const chunks = Object.values(bundle);
    const loader = chunks.find(({ isEntry }) => isEntry);
    const needs = (file, found = new Set()) => {
      if (file === loader.fileName) throw new Error('A chunk imports the loader.');
      if (found.has(file)) return found;
      found.add(file);
      for (const next of bundle[file].imports) needs(next, found);
      return found;
    };
    const lists = chunks.flatMap(({ moduleIds, fileName }) =>
      moduleIds
        .filter((id) => this.getModuleInfo(id)?.dynamicImporters.length)
        .map((id) => [nameOf(id) ?? basename(id, '.ts'), [...needs(fileName)]]),
    );
    loader.code = loader.code.replace(
      'NAVDECK_CHUNKS',
      `(${JSON.stringify(Object.fromEntries(lists))})`,
    );
  },
});

/** A group of all that a module imports. Many small chunks would compress far worse. */
export function groupUnder(name, root) {
  let members;
  const gather = (id, context) => {
    if (members.has(id)) return;
    members.add(id);
    for (const next of context.getModuleInfo(id)?.importedIds ?? []) gather(next, context);
  };
  return {
    name(id, context) {
      if (!members) {
        members = new Set();
        gather(root, context);
      }
      return members.has(id) ? name : null;
    },
  };
}
