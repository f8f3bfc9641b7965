import { textOf } from '../../../text/decode.js';
import { checkLimit, FILE_LIMITS } from '../../../text/file-limits.js';
import { asObject, parseJsonFile } from '../../../text/json.js';
import { lineAt, quote } from '../../../text/messages.js';
import { parseXml } from '../../../text/xml.js';
import type { XmlElement } from '../../../text/xml.js';
import type { LevelInput } from './level.js';

export interface ParsedFile {
  /** One of `xml` and `json` is present. */
  xml?: XmlElement;
  json?: Record<string, unknown>;
  /** What was lost in reading it. */
  problem?: string;
}

/** Files that are often mistaken for a level, by how their bytes start. */
const OTHER_FILES: [RegExp, string][] = [
  [/^(\xff\xd8\xff|\x89PNG|GIF8|RIFF.{4}WEBP|.{4}ftyp(avif|hei))/s, 'a picture, with no shapes'],
  [/^%PDF/, 'a PDF; export the page as SVG'],
  [/^PK\p{Cc}/u, 'a zip archive; unpack it first'],
];

export const wrongFormat = (clue: string) =>
  new Error(`the file is not SVG, a Tiled map or GeoJSON: ${clue}`);

function refuseOtherFiles(head: string): void {
  for (const [signature, kind] of OTHER_FILES) {
    if (signature.test(head)) throw wrongFormat(`it is ${kind}`);
  }
}

function parseText(text: string): ParsedFile {
  checkLimit(text.length, FILE_LIMITS.size, 'bytes');
  const start = text.trimStart().slice(0, 40);
  if (start.includes('\0')) throw wrongFormat('it is binary, or UTF-16 with no byte-order mark');
  // A server's error page is the usual wrong file, and is seldom well-formed enough to be named later.
  if (/^<(html|!doctype html)/i.test(start)) throw wrongFormat('it is an HTML page');
  if (start[0] === '<') return { xml: parseXml(text) };
  if (start && '{[\x1e'.includes(start[0])) return { json: parseJsonFile(text) };
  if (!start) throw wrongFormat('it is empty');
  const isText = !/[^\P{Cc}\s]|\ufffd/u.test(start);
  throw wrongFormat(isText ? `it starts with ${quote(start)}` : 'it is binary');
}

/** Tells XML from JSON by the content. Bytes may be gzipped. */
export async function parseFile(input: LevelInput): Promise<ParsedFile> {
  if (typeof input === 'string') return parseText(input.replace(/^\ufeff/, ''));
  if (typeof input !== 'object' || !input) {
    throw new TypeError(`the file must be text, bytes, a Blob or parsed JSON, got ${input}`);
  }
  // By their members, since a file from another window is no instance of our classes.
  if ('arrayBuffer' in input) {
    checkLimit(input.size, FILE_LIMITS.size, 'bytes');
    return parseFile(await input.arrayBuffer());
  }
  if (!('byteLength' in input)) return { json: asObject(input) };

  checkLimit(input.byteLength, FILE_LIMITS.size, 'bytes');
  const text = await textOf(new Uint8Array(input), refuseOtherFiles);
  const file = parseText(text);
  const damage = text.indexOf('\ufffd');
  if (damage < 0) return file;
  const cause = 'a character cannot be read, and shows as \ufffd; save the file as UTF-8';
  return { ...file, problem: `line ${lineAt(text, damage)}: ${cause}` };
}
