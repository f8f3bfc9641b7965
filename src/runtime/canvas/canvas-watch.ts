import { perPage } from '../per-page.js';
import { layersUnder } from './page-background.js';

/** What is told of the changes round a canvas. */
export interface Watched {
  resize(box: DOMRectReadOnly): void;
  resizeTag(): void;
  show(isInView: boolean): void;
  restyle(): void;
  checkScale(): void;
  checkBackground(): void;
  fitCanvas(): void;
  paintNow(): void;
  print(): void;
  endExport(): void;
}

interface Observers {
  sizes: ResizeObserver;
  sights: IntersectionObserver;
  backgrounds: MutationObserver;
  stop(): void;
}

/** One set of observers for all of a document's canvases, while it has any. */
class CanvasWatch {
  /** By canvas, and by tag. */
  readonly #watched = new Map<Element, Watched>();
  #observers: Observers | undefined;
  readonly #page: Document;

  constructor(page: Document) {
    this.#page = page;
  }

  /** Gives the function that stops watching. */
  add(tag: Element, canvas: HTMLCanvasElement | null, watched: Watched): () => void {
    this.#observers ??= this.#observe();
    const { sizes, sights, backgrounds, stop } = this.#observers;
    const targets = canvas ? [tag, canvas] : [tag];
    for (const target of targets) {
      this.#watched.set(target, watched);
      sizes.observe(target);
    }
    sights.observe(tag);
    for (const layer of layersUnder(tag)) backgrounds.observe(layer, { attributes: true });
    return () => {
      for (const target of targets) {
        this.#watched.delete(target);
        sizes.unobserve(target);
      }
      sights.unobserve(tag);
      if (this.#watched.size) return;
      stop();
      this.#observers = undefined;
    };
  }

  #observe(): Observers {
    const page = this.#page;
    const view = page.defaultView ?? window;
    const listening = new AbortController();
    const options = { signal: listening.signal };
    const toEach =
      (method: 'restyle' | 'checkScale' | 'checkBackground' | 'print' | 'endExport') => () => {
        for (const watched of new Set(this.#watched.values())) watched[method]();
      };
    const restyle = toEach('restyle');

    const sizes = new view.ResizeObserver((all) => {
      const entries = all.filter(({ target }) => target.localName === 'canvas');
      for (const { target } of all)
        if (target.localName !== 'canvas') this.#watched.get(target)?.resizeTag();
      for (const { target, contentRect } of entries) this.#watched.get(target)?.resize(contentRect);
      // Each stage for all of them, or the browser would restyle the page between any two.
      for (const { target } of entries) this.#watched.get(target)?.fitCanvas();
      for (const { target } of entries) this.#watched.get(target)?.paintNow();
    });
    const sights = new view.IntersectionObserver((entries) => {
      for (const { target, isIntersecting } of entries)
        this.#watched.get(target)?.show(isIntersecting);
    });
    const languages = new view.MutationObserver(restyle);
    languages.observe(page, { subtree: true, attributeFilter: ['lang'] });

    // No event tells of a new colour behind a tag, so these are the things that bring one.
    const checkBackground = toEach('checkBackground');
    const backgrounds = new view.MutationObserver(checkBackground);
    backgrounds.observe(page.head ?? page, { childList: true, subtree: true, attributes: true });
    const afterFade = ({ propertyName }: TransitionEvent) => {
      if (propertyName.startsWith('background')) checkBackground();
    };
    const afterStyleSheet = ({ target }: Event) => {
      if ((target as Element).localName === 'link') checkBackground();
    };
    page.addEventListener('transitionend', afterFade, options);
    page.addEventListener('load', afterStyleSheet, { ...options, capture: true });
    page.addEventListener('change', checkBackground, options);
    view.addEventListener('resize', checkBackground, options);
    const darkness = view.matchMedia('(prefers-color-scheme: dark)');
    darkness.addEventListener('change', checkBackground, options);

    // A query matches one pixel ratio, so each change needs a new one.
    const watchRatio = () => {
      const query = view.matchMedia(`(resolution: ${view.devicePixelRatio}dppx)`);
      const onChange = () => {
        restyle();
        watchRatio();
      };
      query.addEventListener('change', onChange, { ...options, once: true });
    };
    watchRatio();
    view.matchMedia('(prefers-reduced-motion)').addEventListener('change', restyle, options);
    // A slide show scales its slides to the window.
    view.addEventListener('resize', toEach('checkScale'), options);
    // A page is printed whole, with what has not been scrolled to.
    view.addEventListener('beforeprint', toEach('print'), options);
    view.addEventListener('afterprint', toEach('endExport'), options);
    page.fonts.addEventListener('loadingdone', restyle, options);

    const stop = () => {
      listening.abort();
      languages.disconnect();
      backgrounds.disconnect();
    };
    return { sizes, sights, backgrounds, stop };
  }
}

export const canvasWatchOf = perPage('canvases', (page) => new CanvasWatch(page));
