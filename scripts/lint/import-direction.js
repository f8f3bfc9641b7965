import { dirname, relative, resolve, sep } from 'node:path';

/** Within each of these, a folder imports only from the folders before it. */
const ORDER = {
  src: ['geometry', 'sim', 'text', 'api', 'draw', 'runtime', 'elements'],
  'src/sim': ['obstacles', 'queries', 'craft', 'snapshot'],
  'src/runtime': ['audio', 'speech', 'input', 'world', 'canvas', 'element'],
};

const KERNEL = ['geometry', 'sim', 'text', 'draw', 'runtime'];
/** These may name a feature's type, since they pass on what the facade and the tags give them. */
const NAMES_TYPES = ['draw', 'runtime'];
/** The parts of a feature that need no page. */
const PAGE_FREE = ['rules', 'readers'];

function faultOfFeatureImport(from, to, isType) {
  const [, folder] = from;
  if (KERNEL.includes(folder) && !(isType && NAMES_TYPES.includes(folder)))
    return 'The kernel imports no feature. Give it a hook, or move this into the feature.';
  const needsNoPage = folder === 'api' || (folder === 'features' && PAGE_FREE.includes(from[3]));
  if (needsNoPage && !PAGE_FREE.includes(to[3]))
    return 'This runs without a page, so it imports only a feature’s rules and readers.';
  return undefined;
}

function faultOf(from, to, isType) {
  if (to[1] === 'features') return faultOfFeatureImport(from, to, isType);
  const parting = from.findIndex((name, i) => name !== to[i]);
  const parent = from.slice(0, parting).join('/');
  const [ours, theirs] = [from[parting], to[parting]];
  const order = ORDER[parent] ?? [];
  if (parent === 'src/elements') return 'Tags never import each other. Share code through runtime.';
  if (parent === 'src' && (order.includes(ours) || ours === 'features') && theirs.endsWith('.js'))
    return 'Import the module, not a package entry.';
  if (order.includes(ours) && order.indexOf(theirs) > order.indexOf(ours))
    return `${ours} comes before ${theirs}, and may not import from it.`;
  return undefined;
}

export const importDirection = {
  meta: { type: 'problem' },
  create(context) {
    const { filename, cwd } = context;
    const namesOf = (path) => relative(cwd, path).split(sep);
    const check = ({ source, importKind, exportKind }) => {
      if (!source?.value?.startsWith('.')) return;
      const to = namesOf(resolve(dirname(filename), source.value));
      const message = faultOf(namesOf(filename), to, (importKind ?? exportKind) === 'type');
      if (message) context.report({ node: source, message });
    };
    return {
      ImportDeclaration: check,
      ImportExpression: check,
      ExportAllDeclaration: check,
      ExportNamedDeclaration: check,
    };
  },
};
