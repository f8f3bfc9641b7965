import { dirname, relative, resolve, sep } from 'node:path';

/** Within each of these, a folder imports only from the folders before it. */
const ORDER = {
  src: [
    'geometry',
    'sim',
    'parts',
    'levels',
    'feeds',
    'draw',
    'runtime',
    'editor',
    'receiver',
    'elements',
  ],
  'src/sim': [
    'obstacles',
    'asteroids',
    'queries',
    'craft',
    'snapshot',
    'waypoints',
    'zones',
    'routes',
    'pilots',
    'arcade',
    'dive',
  ],
  'src/runtime': ['audio', 'speech', 'input', 'world', 'canvas', 'files', 'element'],
};

function faultOf(from, to) {
  // It has the type of every part, wherever that lives.
  if (from.join('/') === 'src/parts/names.ts') return undefined;
  const parting = from.findIndex((name, i) => name !== to[i]);
  const parent = from.slice(0, parting).join('/');
  const [ours, theirs] = [from[parting], to[parting]];
  const order = ORDER[parent] ?? [];
  if (parent === 'src/elements') return 'Tags never import each other. Share code through runtime.';
  const isEntry = to[2] === 'index.js' || (ours === 'routes.ts' && to[2] === 'routes.js');
  if (parent === 'src' && theirs === 'sim' && !isEntry)
    return 'From outside sim, import only sim/index.js.';
  if (parent === 'src' && order.includes(ours) && theirs.endsWith('.js'))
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
    const check = ({ source }) => {
      if (!source?.value.startsWith('.')) return;
      const message = faultOf(namesOf(filename), namesOf(resolve(dirname(filename), source.value)));
      if (message) context.report({ node: source, message });
    };
    return { ImportDeclaration: check, ExportAllDeclaration: check, ExportNamedDeclaration: check };
  },
};
