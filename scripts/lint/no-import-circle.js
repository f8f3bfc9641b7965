// The usual rules for this pass over `import type`, and a circle of types ties files together too.
import { existsSync, readFileSync } from 'node:fs';
import { dirname, relative, resolve } from 'node:path';
import ts from 'typescript';

const sourceOf = (from, specifier) => resolve(dirname(from), specifier.replace(/\.js$/, '.ts'));

function importsOf(file) {
  const { importedFiles } = ts.preProcessFile(existsSync(file) ? readFileSync(file, 'utf8') : '');
  return importedFiles
    .filter(({ fileName }) => fileName.startsWith('.'))
    .map(({ fileName }) => sourceOf(file, fileName));
}

/** The files by which `from` comes to import `target`, if it does. */
function findWay(from, target, seen) {
  if (from === target) return [target];
  if (seen.has(from)) return undefined;
  seen.add(from);
  for (const next of importsOf(from)) {
    const way = findWay(next, target, seen);
    if (way) return [from, ...way];
  }
  return undefined;
}

export const noImportCircle = {
  meta: { type: 'problem', messages: { circle: 'This import closes a circle: {{way}}' } },
  create(context) {
    const { filename, cwd } = context;
    const seen = new Set();
    const check = ({ source }) => {
      if (!source?.value.startsWith('.')) return;
      const way = findWay(sourceOf(filename, source.value), filename, seen);
      if (!way) return;
      const names = way.map((file) => relative(cwd, file)).join(' → ');
      context.report({ node: source, messageId: 'circle', data: { way: names } });
    };
    return { ImportDeclaration: check, ExportAllDeclaration: check, ExportNamedDeclaration: check };
  },
};
