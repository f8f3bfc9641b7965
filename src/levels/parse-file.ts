import { checkLimit, FILE_LIMITS } from './file-limits.js';
import { inflate } from './inflate.js';
import { parseJson } from './json.js';
import type { LevelInput } from './level.js';
import { quote } from './messages.js';
import { parseXml } from './xml.js';
import type { XmlElement } from './xml.js';

/** One of the two is present. */
export interface ParsedFile {
  xml?: XmlElement;
  json?: Record<string, unknown>;
}

async function decode(input: LevelInput): Promise<string> {
  const source = typeof input === 'string' ? input : new Uint8Array(input);
  checkLimit(source.length, FILE_LIMITS.size, 'bytes');
  if (typeof source === 'string') return source.replace(/^\ufeff/, '');

  const bytes = source[0] === 0x1f && source[1] === 0x8b ? await inflate(source, 'gzip') : source;
  const decodeAs = (encoding: string, fatal = false) =>
    new TextDecoder(encoding, { fatal }).decode(bytes);
  // Every format starts with an ASCII character, so UTF-16 shows even without a byte-order mark.
  if (bytes[0] === 0xff || bytes[1] === 0) return decodeAs('utf-16le');
  if (bytes[0] === 0xfe || bytes[0] === 0) return decodeAs('utf-16be');
  // Valid UTF-8 is hardly ever an accident, while declarations are often left over from a re-save.
  try {
    return decodeAs('utf-8', true);
  } catch {
    const text = decodeAs('latin1');
    return decodeAs(/^<\?xml[^>]*encoding=["']([\w-]+)/.exec(text)?.[1] ?? 'latin1');
  }
}

/** Tells XML from JSON by the content, in any usual encoding, gzipped or not. */
export async function parseFile(input: LevelInput): Promise<ParsedFile> {
  const text = await decode(input);
  const start = text.trimStart().slice(0, 40);
  // A server's error page is the usual wrong file, and is seldom well-formed enough to be named later.
  if (/^<(?!html|!doctype html)/i.test(start)) return { xml: parseXml(text) };
  if (start[0] === '{') return { json: parseJson(text) as ParsedFile['json'] };
  throw wrongFormat(start ? `it starts with ${quote(start)}` : 'it is empty');
}

export const wrongFormat = (clue: string) =>
  new Error(`the file is not SVG, a Tiled map or GeoJSON: ${clue}`);
