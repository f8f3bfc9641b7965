import { checkLimit, FILE_LIMITS } from './file-limits.js';
import { inflate } from './inflate.js';
import { asObject, parseJsonFile } from './json.js';
import type { LevelInput } from './level.js';
import { lineAt, quote } from './messages.js';
import { parseXml } from './xml.js';
import type { XmlElement } from './xml.js';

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

/** The encoding that a byte-order mark or an XML declaration states. */
function statedEncoding(head: string): string | undefined {
  if (['\xff\xfe', '<\0?\0'].some((start) => head.startsWith(start))) return 'utf-16le';
  if (['\xfe\xff', '\0<\0?'].some((start) => head.startsWith(start))) return 'utf-16be';
  // A declaration that can be read a byte to a letter is not in UTF-16, whatever it says.
  return /^<\?xml[^>]*encoding\s*=\s*["'](?!utf-?16)([\w-]+)/i.exec(head)?.[1];
}

async function decode(file: Uint8Array): Promise<string> {
  checkLimit(file.length, FILE_LIMITS.size, 'bytes');
  const bytes = file[0] === 0x1f && file[1] === 0x8b ? await inflate(file, 'gzip') : file;
  const head = String.fromCharCode(...bytes.subarray(0, 200));
  for (const [signature, kind] of OTHER_FILES) {
    if (signature.test(head)) throw wrongFormat(`it is ${kind}`);
  }
  return new TextDecoder(statedEncoding(head) ?? 'utf-8').decode(bytes);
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

  const text = await decode(new Uint8Array(input));
  const file = parseText(text);
  const damage = text.indexOf('\ufffd');
  if (damage < 0) return file;
  const cause = 'a character cannot be read, and shows as \ufffd; save the file as UTF-8';
  return { ...file, problem: `line ${lineAt(text, damage)}: ${cause}` };
}
