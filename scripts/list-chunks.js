// How the loader's files are cut, and the list of them that lets it fetch all of a feature's at once.
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { basename, dirname, resolve } from 'node:path';

/** Each name of a catalogue, with the path of its module. */
function entriesOf(catalogue) {
  const lines = readFileSync(catalogue, 'utf8').matchAll(/([\w-]+)'?: {.*import\('(.*?)\.js'/g);
  return Array.from(lines, ([, name, path]) => [name, resolve(dirname(catalogue), `${path}.ts`)]);
}

/** The loader has the list for the `common` names, and fetches the one for the rest. */
export const listChunks = (catalogues, common) => ({
  name: 'list-chunks',
  generateBundle(_, bundle) {
    const chunks = Object.values(bundle).filter(({ type }) => type === 'chunk');
    const loader = chunks.find(({ isEntry }) => isEntry);
    const chunkWith = (id) =>
      chunks.find(({ facadeModuleId }) => facadeModuleId === id) ??
      chunks.find(({ moduleIds }) => moduleIds.includes(id));
    const needs = (file, found = new Set()) => {
      if (file === loader.fileName) throw new Error('A chunk imports the loader.');
      if (found.has(file)) return found;
      found.add(file);
      for (const next of bundle[file].imports) needs(next, found);
      return found;
    };
    const listOf = (entries) => {
      const lists = entries.map(([name, id]) => [name, [...needs(chunkWith(id).fileName)]]);
      const files = [...new Set(lists.flatMap(([, files]) => files))];
      const indexed = lists.map(([name, own]) => [name, own.map((file) => files.indexOf(file))]);
      return JSON.stringify([files, Object.fromEntries(indexed)]);
    };
    const entries = catalogues.flatMap(entriesOf);
    const lists = {
      COMMON: listOf(entries.filter(([name]) => common.includes(name))),
      RARE: listOf(entries.filter(([name]) => !common.includes(name))),
    };
    for (const chunk of chunks)
      chunk.code = chunk.code.replace(/NAVDECK_(\w+)_CHUNKS/, (_, kind) => lists[kind]);
  },
});

/**
 * Puts a module in the first group all of whose roots import it, however indirectly. Many small
 * chunks would compress far worse.
 */
export function groupsUnder(groups) {
  const reached = new Map();
  const reachOf = (root, context) => {
    if (reached.has(root)) return reached.get(root);
    const members = new Set([resolve(root)]);
    for (const id of members)
      for (const next of context.getModuleInfo(id)?.importedIds ?? []) members.add(next);
    reached.set(root, members);
    return members;
  };
  const isUnder = (id, context) => (root) => reachOf(root, context).has(id);
  return {
    name: (id, context) =>
      groups.find(([, ...roots]) => roots.every(isUnder(id, context)))?.[0] ?? null,
  };
}

/**
 * Names each chunk after what it holds. All share one hash of the source, since they only work
 * together, and a list of names with one hash compresses to almost nothing.
 */
export function chunkNames() {
  const sources = readdirSync('src', { recursive: true }).filter((path) =>
    /\.(ts|css)$/.test(path),
  );
  const inputs = [
    ...sources.sort().map((path) => `src/${path}`),
    'package-lock.json',
    'vite.config.ts',
  ];
  const hash = inputs.reduce((sum, path) => sum.update(readFileSync(path)), createHash('sha256'));
  const stamp = hash.digest('hex').slice(0, 8);
  return ({ name, moduleIds }) => {
    const own = moduleIds.findLast((id) => id.endsWith('/feature.ts'));
    return `${name === 'feature' && own ? basename(dirname(own)) : name}-${stamp}.js`;
  };
}
