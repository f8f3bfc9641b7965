// The classic script has every module at once. Left to the bundler, an inlined `import()` would wrap
// each module that it reaches in a function, and its constants could no longer be folded.
import MagicString from 'magic-string';
import { parseSync, Visitor } from 'vite';

export const staticImports = {
  name: 'static-imports',
  transform: {
    filter: { id: /\/src\/(features|runtime)\// },
    handler(code, id) {
      const output = new MagicString(code);
      new Visitor({
        ImportExpression({ start, end, source }) {
          output.append(`\nimport * as module${start} from ${source.raw};`);
          output.update(start, end, `Promise.resolve(module${start})`);
        },
      }).visit(parseSync(id, code).program);
      return { code: output.toString(), map: null };
    },
  },
};
