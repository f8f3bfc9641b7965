// Cuts the pieces of an example out of a page's text. The DOM would not do: tags and scripts change
// it as they run, and it has forgotten how the attributes were laid out.

const COMMENT = /<!--[^]*?-->/;
const TEXT_ELEMENT = /<(?<textName>script|style|textarea|title)\b[^]*?<\/\k<textName>\s*>/;
const TAG = /<(?<slash>\/?)(?<name>[a-z][\w-]*)(?:"[^"]*"|'[^']*'|[^"'>])*>/;
/** The first two are taken whole, because what looks like a tag inside them is none. */
const TOKEN = new RegExp([COMMENT, TEXT_ELEMENT, TAG].map(({ source }) => source).join('|'), 'g');

const MARK = /\s+data-markup(?:="(?<names>[^"]*)")?(?=[\s/>])/;
const POSTER = '<span slot="poster" data-navdeck=';
const VOID_NAMES = new Set(['br', 'hr', 'img', 'input', 'link', 'meta']);

function isPieceOf(example, [text]) {
  const mark = !text.startsWith('<!--') && MARK.exec(TAG.exec(text)[0]);
  if (!mark) return false;
  const { names } = mark.groups;
  return !names || names.split(/\s+/).includes(example);
}

/** The token that ends the element which the first of `tokens` starts. */
function closingOf(tokens) {
  const { name, textName } = tokens[0].groups;
  if (textName || VOID_NAMES.has(name)) return tokens[0];
  let depth = 0;
  for (const token of tokens.filter(({ groups }) => groups.name === name)) {
    depth += token.groups.slash ? -1 : 1;
    if (!depth) return token;
  }
  throw new Error(`<${name}> has no </${name}>.`);
}

/** Takes off the indentation of the line on which the piece starts. */
function cut(source, start, end) {
  const margin = source.slice(source.lastIndexOf('\n', start) + 1).search(/\S/);
  return source.slice(start, end).replace(new RegExp(`^ {0,${margin}}`, 'gm'), '');
}

/** The built site has posters, which nobody wrote. */
function withoutPosters(page) {
  const tokens = [...page.matchAll(TOKEN)];
  let text = '';
  let end = 0;
  for (const [i, token] of tokens.entries()) {
    if (!token[0].startsWith(POSTER)) continue;
    const closing = closingOf(tokens.slice(i));
    text += page.slice(end, token.index);
    end = closing.index + closing[0].length;
  }
  return text + page.slice(end);
}

/** Each element that `data-markup` gives to the example, as written but for that attribute. */
export function piecesOf(example, page) {
  const source = withoutPosters(page);
  const tokens = [...source.matchAll(TOKEN)];
  const pieces = [];
  let end = 0;
  for (const [i, token] of tokens.entries()) {
    if (token.index < end || !isPieceOf(example, token)) continue;
    const closing = closingOf(tokens.slice(i));
    end = closing.index + closing[0].length;
    pieces.push(cut(source, token.index, end).replace(MARK, ''));
  }
  return pieces;
}
