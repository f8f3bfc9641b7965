import { inflate } from './inflate.js';

/** The encoding that a byte-order mark or an XML declaration states. */
function statedEncoding(head: string): string | undefined {
  if (['\xff\xfe', '<\0?\0'].some((start) => head.startsWith(start))) return 'utf-16le';
  if (['\xfe\xff', '\0<\0?'].some((start) => head.startsWith(start))) return 'utf-16be';
  // A declaration that can be read a byte to a letter is not in UTF-16, whatever it says.
  return /^<\?xml[^>]*encoding\s*=\s*["'](?!utf-?16)([\w-]+)/i.exec(head)?.[1];
}

/** A file's text. It may be gzipped. `vet` sees its first bytes, and may throw. */
export async function textOf(file: Uint8Array, vet?: (head: string) => void): Promise<string> {
  const bytes = file[0] === 0x1f && file[1] === 0x8b ? await inflate(file, 'gzip') : file;
  const head = String.fromCharCode(...bytes.subarray(0, 200));
  vet?.(head);
  return new TextDecoder(statedEncoding(head) ?? 'utf-8').decode(bytes);
}
