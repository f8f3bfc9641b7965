// Runs in the command's browser, in a page of its own. The page that gets posters lies in a frame,
// because a frame can be laid out at another width at once.

import type { ShapeTag } from '../../features/files/shape-tag.js';
import type { Instrument } from '../../runtime/element/instrument.js';
import type { NavElement } from '../../runtime/element/nav-element.js';
import { NUMBER_ATTRIBUTE, PACKAGE_PATH } from '../figures.js';
import type { Layout, Shoot } from '../figures.js';
import { figureOf, sizeOf } from './figure.js';

/** The window in which the pictures are taken. */
const [WIDTH, HEIGHT] = [1280, 800];
/** The widths of common phones, tablets and screens. */
const VIEWPORTS = [
  320, 360, 375, 390, 412, 430, 480, 540, 600, 680, 768, 820, 920, 1024, 1150, 1280, 1440, 1920,
];

type View = Window & { navdeck?: { ready?(tag: Element): Promise<unknown> } };

let frame: HTMLIFrameElement;
/** Those that have been shot, in the order of their figures. */
let subjects: NavElement[] = [];

const pageOf = () => frame.contentDocument as Document;
const numberedTags = () => [...pageOf().querySelectorAll<NavElement>(`[${NUMBER_ATTRIBUTE}]`)];
const isShown = (tag: HTMLElement) =>
  tag.checkVisibility() && (tag.matches('[inline]') || tag.offsetWidth * tag.offsetHeight > 0);
const pause = () => new Promise((resolve) => setTimeout(resolve, 5));

/** For a fragment, or a page whose script is not in the folder. */
function lendLoader(page: Document): Promise<unknown> {
  const script = page.createElement('script');
  return new Promise((onload, onerror) => {
    const src = new URL(`${PACKAGE_PATH}auto/loader.js`, location.href).href;
    page.head.append(Object.assign(script, { type: 'module', src, onload, onerror }));
  });
}

async function tagsReady(): Promise<void> {
  const view = frame.contentWindow as View;
  const tags = numberedTags();
  if (!view.navdeck?.ready && !tags.every((tag) => tag.matches(':defined')))
    await lendLoader(view.document);
  await Promise.all(tags.map((tag) => view.navdeck?.ready?.(tag)));
}

/** Gives the page a fresh frame, with nothing stored, and waits for its tags. */
export async function open(url: string): Promise<void> {
  frame?.remove();
  localStorage.clear();
  sessionStorage.clear();
  frame = document.createElement('iframe');
  // No dialog, pop-up, download or form.
  frame.sandbox.value = 'allow-scripts allow-same-origin';
  frame.style.cssText = `border:0;width:${WIDTH}px;height:${HEIGHT}px`;
  await new Promise((onload) => document.body.append(Object.assign(frame, { src: url, onload })));
  for (const folded of pageOf().querySelectorAll('details'))
    Object.assign(folded, { name: '', open: true });
  await tagsReady();
}

/** Waits until no world lacks a file or a feature, and every tag has been rendered since. */
async function settle(tags: NavElement[]): Promise<void> {
  await pageOf().fonts.ready;
  do {
    for (const tag of tags) tag.requestUpdate();
    await pause();
  } while (tags.some((tag) => tag.world?.isLoading || !tag.hasUpdated));
}

function firstLayerOf(sheets: (CSSStyleSheet | null)[]): string | undefined {
  for (const sheet of sheets) {
    // Another origin's sheet did not load, and may not be read.
    if (!sheet || (sheet.href && !sheet.href.startsWith(location.origin))) continue;
    for (const rule of sheet.cssRules) {
      const { nameList, name, layerName, styleSheet } = rule as Partial<
        CSSLayerStatementRule & CSSLayerBlockRule & CSSImportRule
      >;
      const layer = rule.cssText.startsWith('@layer') ? (nameList?.[0] ?? name) : layerName;
      const first = layer || firstLayerOf([styleSheet ?? null]);
      if (first) return first;
    }
  }
  return undefined;
}

/** The worlds whose files lie on another site. A file of this one that does not load fails the page. */
function worldsWithoutFiles(page: Document): Set<unknown> {
  const worlds = new Set();
  for (const tag of page.querySelectorAll<ShapeTag>(':is(nav-obstacle, nav-zone, nav-mark)[src]')) {
    const statuses = tag.addOns?.list.map((each) => tag.world?.downloads.get(each));
    const cause = statuses?.find((status) => typeof status === 'string');
    if (!cause) continue;
    const { protocol, origin } = new URL(tag.src ?? '', page.baseURI);
    if (origin === location.origin || protocol === 'data:')
      throw new Error(`cannot load "${tag.src?.slice(0, 80)}": ${cause}`);
    worlds.add(tag.world);
  }
  return worlds;
}

export async function shoot(): Promise<Shoot> {
  const page = pageOf();
  const tags = numberedTags();
  const old = tags.find((tag) => !('wake' in tag));
  if (old) throw new Error('its navdeck script is older than this command, and knows no posters');
  await settle(tags);
  // Painting settles a theme, and gives the figures in the prose their colours.
  for (const tag of tags as Partial<Instrument>[]) tag.surface?.paint(0);
  await settle(tags);

  const lacking = worldsWithoutFiles(page);
  const notes = lacking.size ? ['a figure whose file is on another site gets no poster'] : [];
  subjects = tags.filter((tag) => tag.world && !lacking.has(tag.world) && isShown(tag));
  const figures = [];
  for (const tag of subjects) figures.push(await figureOf(tag));
  const firstLayer = firstLayerOf([...page.styleSheets]);
  return { figures, baseUri: page.baseURI, firstLayer, notes };
}

/** The room that the figures of the last shoot take in windows of many widths. */
export async function measure(): Promise<Layout[]> {
  await settle(subjects);
  const layouts: Layout[] = [];
  const layOut = (index: number) => {
    frame.style.width = `${VIEWPORTS[index]}px`;
    layouts[index] ??= { viewport: VIEWPORTS[index], sizes: subjects.map(sizeOf) };
    return String(layouts[index].sizes);
  };
  // Between two widths with the same layout, there is taken to be no other.
  const fill = (from: number, to: number) => {
    if (layOut(from) === layOut(to) || to - from < 2) return;
    const middle = (from + to) >> 1;
    fill(from, middle);
    fill(middle, to);
  };
  fill(0, VIEWPORTS.length - 1);
  frame.style.width = `${WIDTH}px`;
  return layouts.filter(Boolean);
}
