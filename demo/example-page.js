// Makes a whole page of an example. A page opened from disk may not read the files beside it, so
// all that the example loads, but for navdeck.js, is written into it.
import { piecesOf } from './example-pieces.js';
import { withoutServer } from './without-server.js';

const HEAD = `<!doctype html>
<meta charset="utf-8" />
<meta name="viewport" content="width=device-width, initial-scale=1" />
<meta name="color-scheme" content="light dark" />`;
const SCRIPT_BESIDE = '<script src="navdeck.js"></script>';

export const WHERE_TO_SAVE = 'Save it beside navdeck.js.';

const STYLE_SHEET = /^<link\b[^>]*\shref="(?<path>[^"]+)"/;
const SCRIPT = /^<script\b[^>]*\ssrc="(?<path>[^"]+)"/;
const FOR_LINTER = /^\/\* global .*\n+/m;
/** A relative path to a file of text. */
const LEVEL_FILE = /(?<=\ssrc=)"([^":]+\.(svg|json|geojson|tmj|tmx|gpx|nmea))"/g;
const MEDIA_TYPES = {
  svg: 'image/svg+xml',
  tmx: 'application/xml',
  gpx: 'application/xml',
  nmea: 'text/plain',
};

const texts = new Map();

async function download(path) {
  const response = await fetch(path).catch(() => undefined);
  if (!response?.ok) throw new Error(`The markup is not to be had: ${path} did not load.`);
  return (await response.text()).replaceAll('\r\n', '\n').trim();
}

function read(path) {
  if (!texts.has(path)) texts.set(path, download(path));
  return texts.get(path);
}

function textElement(name, text, attributes = '') {
  const content = text.replaceAll(`</${name}`, `<\\/${name}`).replace(/^(?=.)/gm, '  ');
  return `<${name}${attributes}>\n${content}\n</${name}>`;
}

/** Escapes only what the address or its quotes cannot hold, so that the file can still be edited. */
function quotedDataUrl(text, extension) {
  const content = text.replace(/[%#&]/g, encodeURIComponent).replaceAll("'", '%27');
  // An address drops its line breaks and tabs, which may be all that parts two words.
  const spaced = content.replaceAll('\t', ' ').replace(/\n(?! )/g, '\n ');
  return `'data:${MEDIA_TYPES[extension] ?? 'application/json'},${spaced}'`;
}

async function withLevelFiles(piece) {
  const contents = new Map();
  for (const [, path] of piece.matchAll(LEVEL_FILE)) contents.set(path, await read(path));
  return piece.replace(LEVEL_FILE, (_, path, type) => quotedDataUrl(contents.get(path), type));
}

async function selfContained(piece) {
  const sheet = STYLE_SHEET.exec(piece)?.groups;
  if (sheet) return textElement('style', await read(sheet.path));
  const script = SCRIPT.exec(piece)?.groups;
  // Only a module waits for its page once it is inline.
  if (script)
    return textElement(
      'script',
      (await read(script.path)).replace(FOR_LINTER, ''),
      ' type="module"',
    );
  return withLevelFiles(withoutServer(piece));
}

/** A piece with the theme that the visitor has chosen, on its world and on the switch. */
function withChosenTheme(piece) {
  const chosen = document.querySelector('[data-markup] [name=theme]:checked')?.value;
  if (!chosen) return piece;
  return piece
    .replace(/(?<=^<nav-sim\b[^>]*\stheme=")[^"]*/, chosen)
    .replace(/(name="theme" value="([^"]*)")(?: checked)?/g, (_, radio, theme) =>
      theme === chosen ? `${radio} checked` : radio,
    );
}

/** The markup of one example of this page. */
export async function exampleMarkup(name) {
  const pieces = piecesOf(name, await read(location.pathname));
  if (!pieces.length) throw new Error(`Nothing on this page has data-markup="${name}".`);
  return (await Promise.all(pieces.map(withChosenTheme).map(selfContained))).join('\n\n');
}

/**
 * The text of a page that shows some markup. Unless it is given a script, it lies beside navdeck.js.
 * @param {string} markup
 */
export const wholePage = (markup, script = SCRIPT_BESIDE) => `${HEAD}\n${script}\n\n${markup}\n`;
