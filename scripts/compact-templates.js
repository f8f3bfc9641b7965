// Minifiers leave template literals alone, so the layout of Lit's templates is dropped here.
import { transform } from 'lightningcss';
import MagicString from 'magic-string';
import { parseSync, Visitor } from 'vite';

const escape = (text) => text.replace(/[\\`]|\$(?={)/g, '\\$&');

function compactCss({ quasis }, filename) {
  if (quasis.length > 1) throw new Error(`${filename}: a css template cannot hold an expression.`);
  const { code } = transform({ filename, code: Buffer.from(quasis[0].value.cooked), minify: true });
  return [code.toString()];
}

/** No minifier escapes a tagged template, and a classic script is read in its page's encoding. */
const toAscii = (text) => text.replace(/[^\0-~]/gu, (sign) => `&#${sign.codePointAt(0)};`);

/** Each run of white space stays, as one line break, because it may be the space between two words. */
const compactHtml = ({ quasis }) =>
  quasis.map(({ value }) => toAscii(value.cooked.replace(/\n\s+/g, '\n')));

const COMPACTORS = { css: compactCss, html: compactHtml };

export const compactTemplates = {
  name: 'compact-templates',
  transform: {
    filter: { id: /\/src\/(runtime|elements|features)\// },
    handler(code, id) {
      const output = new MagicString(code);
      new Visitor({
        TaggedTemplateExpression({ tag, quasi }) {
          COMPACTORS[tag.name]?.(quasi, id).forEach((text, i) => {
            const { start, end, tail } = quasi.quasis[i];
            // The range of a piece includes the marks round it.
            const [from, to] = [start + 1, end - (tail ? 1 : 2)];
            if (from < to) output.update(from, to, escape(text));
          });
        },
      }).visit(parseSync(id, code).program);
      return { code: output.toString(), map: null };
    },
  },
};
