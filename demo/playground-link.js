// Markup as the fragment of a link to the playground: `#v1=` and its UTF-8, deflated, in base64url.
// The demos use this module as it is, and the bundles have it inside.

const VERSION = 1;
const LONGEST_FRAGMENT = 100_000;
const MOST_BYTES = 1_000_000;

const TOO_LARGE =
  'A link holds at most 1 MB of markup, which must pack into 100,000 characters, and this is more.';
const DAMAGED = 'This link is damaged. It may have been cut short when it was sent.';
const NEWER = 'This link is from a newer version of the playground.';

/** Stops as soon as there is too much, because a small link can inflate to a thousand times its size. */
async function pipeBytes(bytes, transform) {
  const reader = new Blob([bytes]).stream().pipeThrough(transform).getReader();
  const chunks = [];
  let size = 0;
  for (let next = await reader.read(); !next.done; next = await reader.read()) {
    chunks.push(next.value);
    size += next.value.length;
    if (size > MOST_BYTES) {
      await reader.cancel();
      throw new RangeError(TOO_LARGE);
    }
  }
  return new Uint8Array(await new Blob(chunks).arrayBuffer());
}

const toBase64Url = (bytes) =>
  btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''))
    .replaceAll('+', '-')
    .replaceAll('/', '_')
    .replaceAll('=', '');

const fromBase64Url = (text) =>
  Uint8Array.from(atob(text.replaceAll('-', '+').replaceAll('_', '/')), (c) => c.charCodeAt(0));

/** @param {string} markup */
export async function fragmentOf(markup) {
  const bytes = new TextEncoder().encode(markup);
  if (bytes.length > MOST_BYTES) throw new RangeError(TOO_LARGE);
  const packed = await pipeBytes(bytes, new CompressionStream('deflate'));
  const fragment = `#v${VERSION}=${toBase64Url(packed)}`;
  if (fragment.length > LONGEST_FRAGMENT) throw new RangeError(TOO_LARGE);
  return fragment;
}

/** @param {string} markup */
export const linkTo = async (markup) =>
  new URL(`playground.html${await fragmentOf(markup)}`, location.href).href;

/**
 * Gives the markup in a fragment, which is not yet to be trusted, or throws what is wrong.
 * @param {string} fragment
 */
export async function readLink(fragment) {
  if (fragment.length > LONGEST_FRAGMENT) throw new RangeError(TOO_LARGE);
  const [, version, data] = /^#v(\d+)=(.*)$/.exec(fragment) ?? [];
  if (Number(version) > VERSION) throw new Error(NEWER);
  if (Number(version) !== VERSION) throw new Error(DAMAGED);
  try {
    const bytes = await pipeBytes(fromBase64Url(data), new DecompressionStream('deflate'));
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch (error) {
    throw error instanceof RangeError ? error : new Error(DAMAGED);
  }
}
