// How the classic script gets a part: from a script beside itself, which registers what it holds.

import { css, html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import type { PartName } from './names.js';

const registry = () =>
  ((globalThis as { navdeckParts?: Record<string, unknown> }).navdeckParts ??= {});

// Parts borrow Lit, because a second copy would need a second Trusted Types policy.
Object.assign((registry().lit ??= {}), { css, html, nothing, live });

/** Known only while the script first runs. */
const ownScript = document.currentScript as HTMLScriptElement | null;

/** Trusted Types refuses this way. */
const byElement = (url: URL) =>
  new Promise((resolve, reject) => {
    const script = Object.assign(document.createElement('script'), {
      src: url.href,
      nonce: ownScript?.nonce ?? '',
      onload: resolve,
      onerror: reject,
    });
    document.head.append(script);
    script.remove();
  });

/** This way fails from disk, in a sandboxed frame, and across origins without CORS. */
const byImport = (url: URL) => import(/* @vite-ignore */ url.href);

async function runBeside(own: URL, file: string, isDone: () => unknown): Promise<void> {
  const url = new URL(file + own.search, own);
  // The likelier way goes first, since a refusal shows in the console even when it is caught.
  const isOwnServer = /^https?:/.test(url.protocol) && url.origin === window.origin;
  const [first, second] = isOwnServer ? [byImport, byElement] : [byElement, byImport];
  await first(url).catch(() => undefined);
  if (!isDone()) await second(url);
}

export async function fetchPart(name: PartName): Promise<unknown> {
  const file = `navdeck-${name}.js`;
  const part = () => registry()[name];
  const own = new URL(ownScript?.src || document.baseURI);
  // Whatever went wrong, the remedy is the same.
  if (!part()) await runBeside(own, file, part).catch(() => undefined);
  if (!part()) throw new Error(`${file} could not be loaded; put it beside navdeck.js`);
  return part();
}
