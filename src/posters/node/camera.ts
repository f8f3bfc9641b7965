// A headless browser that sees one site's folder and nothing else.

import { isUtf8 } from 'node:buffer';
import { lookup } from 'mrmime';
import type { Browser, CDPSession, HTTPRequest, Page } from 'puppeteer-core';
import { PACKAGE_PATH } from '../figures.js';
import type { Layout, Shoot } from '../figures.js';
import { findChromium, NOT_FOUND, QUIET_FLAGS } from './chromium.js';
import { hashOf } from './site.js';
import type { Site } from './site.js';

/** Requests are answered from the folder. These stop all that is no request, such as a socket. */
const OFFLINE_FLAGS = [
  '--host-resolver-rules=MAP * ~NOTFOUND',
  '--no-proxy-server',
  '--force-webrtc-ip-handling-policy=disable_non_proxied_udp',
];
/** In seconds. */
const PATIENCE = 60;
const STUDIO = `${PACKAGE_PATH}posters/studio/studio.js`;

/** No page can get posters until the user has mended this. */
export class SetupError extends Error {}

export interface Exposure {
  light: Shoot;
  dark: Shoot;
  layouts: Record<'fine' | 'coarse', Layout[]>;
  /** The hash of each file that the page asked for, or null for one that is missing. */
  files: Record<string, string | null>;
  notes: string[];
}

interface Subject {
  site: Site;
  url: string;
  bytes: Buffer;
  files: Exposure['files'];
  notes: Set<string>;
  fail(error: Error): void;
}

/** Runs in the page, before its scripts. No frame comes and no time passes, so no world leaves its start. */
function holdStill(): void {
  window.requestAnimationFrame = () => 0;
  performance.now = () => 0;
  // The same page must give the same posters, also with `seed="random"`.
  let state = 1;
  Math.random = () => (state = (state * 48271) % 0x7fffffff) / 0x7fffffff;
  // A feed goes on waiting for its server.
  class Silent extends EventTarget {
    readyState = 0;
    send = () => undefined;
    close = () => undefined;
  }
  Object.assign(window, { WebSocket: Silent });
}

async function launch(): Promise<Browser> {
  const { default: puppeteer } = await import('puppeteer-core').catch((cause) => {
    throw new SetupError(
      'Posters need one more package. Run: npm install --save-dev puppeteer-core',
      { cause },
    );
  });
  try {
    const executablePath = findChromium();
    if (!executablePath) throw new Error(NOT_FOUND);
    return await puppeteer.launch({
      executablePath,
      pipe: true,
      args: [...QUIET_FLAGS, ...OFFLINE_FLAGS],
    });
  } catch (cause) {
    throw new SetupError((cause as Error).message, { cause });
  }
}

export class Camera {
  #session: { browser: Browser; page: Page; devtools: CDPSession } | undefined;
  #subject: Subject | undefined;

  get isOpen(): boolean {
    return !!this.#session;
  }

  /** Takes one page at a time. */
  async expose(site: Site, url: string, bytes: Buffer): Promise<Exposure> {
    const session = (this.#session ??= await this.#start());
    let timer;
    try {
      return await new Promise((resolve, fail) => {
        timer = setTimeout(
          () => fail(new Error(`it was not ready after ${PATIENCE} s`)),
          PATIENCE * 1000,
        );
        this.#subject = { site, url, bytes, files: {}, notes: new Set(), fail };
        this.#take(session, this.#subject).then(resolve, fail);
      });
    } catch (error) {
      // The page may still be running, so the next gets another browser.
      await this.close();
      throw error;
    } finally {
      clearTimeout(timer);
    }
  }

  async close(): Promise<void> {
    const { browser } = this.#session ?? {};
    this.#session = this.#subject = undefined;
    await browser?.close();
  }

  async #start() {
    const browser = await launch();
    const [page] = await browser.pages();
    await page.setViewport({ width: 1280, height: 800 });
    await page.setBypassCSP(true);
    await page.setCacheEnabled(false);
    await page.setRequestInterception(true);
    await page.evaluateOnNewDocument(holdStill);
    // A frame that has gone takes its requests with it, and they cannot be answered.
    page.on('request', (request) => void this.#answer(page, request).catch(() => undefined));
    // The loader would go on trying for a file that the folder lacks.
    page.on('console', (message) => {
      const [, address] =
        /could not be loaded, and will be tried again \((.*)\)/.exec(message.text()) ?? [];
      if (address)
        this.#subject?.fail(new Error(`its copy of dist/auto is not whole (${address})`));
    });
    return { browser, page, devtools: await page.createCDPSession() };
  }

  async #take(
    { page, devtools }: { page: Page; devtools: CDPSession },
    subject: Subject,
  ): Promise<Exposure> {
    const { site, url, files, notes } = subject;
    const home = new URL(PACKAGE_PATH, site.base).href;
    if (page.url() !== home) await page.goto(home);
    const call = <T>(name: string, ...values: unknown[]) =>
      page.evaluate(
        `import('${STUDIO}').then((studio) => studio.${name}(...${JSON.stringify(values)}))`,
      ) as Promise<T>;
    const useTouch = (enabled: boolean) =>
      devtools.send('Emulation.setTouchEmulationEnabled', { enabled });
    // Loaded afresh for each, since many pages choose their colours only as they open.
    const shootIn = async (value: string) => {
      await page.emulateMediaFeatures([{ name: 'prefers-color-scheme', value }]);
      await call('open', url);
      await page.waitForNetworkIdle({ idleTime: 10 });
      return call<Shoot>('shoot');
    };
    await useTouch(false);
    const dark = await shootIn('dark');
    const light = await shootIn('light');
    const fine = await call<Layout[]>('measure');
    await useTouch(true);
    const coarse = await call<Layout[]>('measure');
    return { light, dark, layouts: { fine, coarse }, files, notes: [...notes, ...light.notes] };
  }

  async #answer(page: Page, request: HTTPRequest): Promise<void> {
    const subject = this.#subject;
    const url = request.url();
    const kind = request.resourceType();
    if (/^(data|blob):/.test(url)) return request.continue();
    if (!subject || kind === 'media') return request.abort();
    const { site, files, notes } = subject;
    if (request.isNavigationRequest()) return this.#navigate(page, request, subject);
    if (!site.holds(url)) {
      if (kind === 'stylesheet')
        notes.add(
          `the posters lack ${url}, which is outside the folder. If that is the site's own address, give it as the base`,
        );
      return request.abort();
    }
    const body = await site.read(url);
    const { pathname } = new URL(url);
    // A page that it fetches, such as itself, will change by getting posters.
    const matters = !pathname.startsWith(PACKAGE_PATH) && lookup(pathname) !== 'text/html';
    if (matters) files[url] = body ? hashOf(body) : null;
    if (body)
      return request.respond({ contentType: lookup(pathname) ?? 'application/octet-stream', body });
    if (kind === 'stylesheet')
      notes.add(`the posters lack ${pathname}, which is not in the folder`);
    return request.respond({ status: 404 });
  }

  /** Only the studio and the page itself open. A redirect or an embedded page stays where it is. */
  #navigate(page: Page, request: HTTPRequest, { url, bytes }: Subject): Promise<void> {
    const frame = request.frame();
    if (frame === page.mainFrame())
      return request.respond({
        contentType: 'text/html',
        body: '<!doctype html><link rel="icon" href="data:,"><body style="margin:0">',
      });
    if (request.url() !== url || frame?.parentFrame() !== page.mainFrame())
      return request.respond({ status: 204 });
    return request.respond({
      contentType: isUtf8(bytes) ? 'text/html; charset=utf-8' : 'text/html',
      body: bytes,
    });
  }
}
