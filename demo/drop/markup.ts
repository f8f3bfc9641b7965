// Gives the markup panel the world that is open. The page's own markup would give an empty one,
// since it is the script that fills it.
import { formatShapes } from 'navdeck/core';
import { find } from '../page.js';
import { linkTo } from '../playground-link.js';
import type { OpenMap } from './files.js';
import type { Shown } from './form.js';
import { readout, world } from './stage.js';
import { partsOf } from './survey.js';

type Attributes = Record<string, string | number | undefined>;

const TOO_LARGE =
  'This file is too large for a link. Name it in the src of a <nav-obstacle> in the playground.';
/** A link cannot hold more bytes than this, however they are packed. */
const MOST_PACKED = 100_000;
const MEDIA_TYPES = { svg: 'image/svg+xml', tiled: 'text/plain', geojson: 'application/json' };

const panel = find('div', '[data-show-markup]');
let latest: symbol;
let isTooLarge = false;

/** The DOM quotes the values, so that a name in the visitor's file stays text. */
function tag(name: string, attributes: Attributes, children: string[] = []) {
  const element = document.implementation.createHTMLDocument().createElement(name);
  for (const [key, value] of Object.entries(attributes))
    if (value !== undefined && value !== '') element.setAttribute(key, String(value));
  const start = element.outerHTML.slice(0, -`</${name}>`.length);
  const content = children.map((child) => `\n${child.replace(/^/gm, '  ')}`).join('');
  return `${start}${content}${content && '\n'}</${name}>`;
}

/** Gives nothing for a file that no link could hold. */
async function dataUrlOf({ file, level }: OpenMap) {
  const stream = file.stream().pipeThrough(new CompressionStream('gzip'));
  const packed = await new Response(stream).blob();
  if (packed.size > MOST_PACKED) return undefined;
  const reader = new FileReader();
  reader.readAsDataURL(new Blob([file], { type: MEDIA_TYPES[level.format] }));
  await new Promise((resolve) => (reader.onloadend = resolve));
  return String(reader.result);
}

const fileTag = ({ options: { as, select, exclude } }: OpenMap, src: string) =>
  tag('nav-obstacle', {
    as: as === 'auto' ? undefined : as,
    select: select.join(),
    exclude: exclude.filter(Boolean).join(),
    src,
  });

/** One tag for each part of each shape. */
const shapeTags = ({ level }: OpenMap) =>
  level.shapes.flatMap((shape) =>
    partsOf(shape).map((part) => {
      const [, kind, numbers] = /^(\w+) (.*)/.exec(formatShapes([part])) ?? [];
      const as = 'as' in part ? part.as : undefined;
      const { thickness } = part;
      return tag('nav-obstacle', { label: shape.label, as, thickness, [kind]: numbers });
    }),
  );

/** Markup that is not `isWhole` names its file, which must then lie beside it. */
async function markupOf({ map, craft: { follow } }: Shown) {
  const { settings, craft } = world.sim;
  const { unit, precision } = readout;
  const attributes: Attributes = {
    x: Number(craft.x.toPrecision(7)),
    y: Number(craft.y.toPrecision(7)),
    heading: Math.round(craft.heading),
    radius: settings.radius,
    'max-speed': settings.maxSpeed,
    acceleration: settings.acceleration,
    'radar-range': settings.radarRange,
  };
  // A map's tilesets cannot go with it, so its shapes are written out instead.
  const hasLinks = map.loadFile.used.size > 0;
  const { x, y, width, height } = map.level.bounds;
  if (hasLinks) Object.assign(attributes, x || y ? { edges: 'open' } : { width, height });
  const dataUrl = hasLinks ? undefined : await dataUrlOf(map);
  const src = dataUrl ?? encodeURIComponent(map.file.name);
  const obstacles = hasLinks ? shapeTags(map) : [fileTag(map, src)];
  const markup = tag('nav-sim', attributes, [
    tag('nav-map', { camera: follow ? 'follow' : 'free' }, obstacles),
    tag('radar-compass', {}),
    tag('collision-readout', { unit, precision }),
  ]);
  return { markup, isWhole: hasLinks || dataUrl !== undefined };
}

export async function showMarkup(shown: Shown) {
  const attempt = (latest = Symbol());
  const { markup, isWhole } = await markupOf(shown);
  const link = isWhole ? await linkTo(markup).catch(() => undefined) : undefined;
  if (attempt !== latest) return;
  isTooLarge = !link;
  const advice = isWhole ? undefined : `Serve it beside navdeck.js and ${shown.map.file.name}.`;
  const detail = { markup, link: link ?? '#', advice };
  panel.dispatchEvent(new CustomEvent('give-markup', { detail }));
}

panel.addEventListener('click', (event) => {
  if (!isTooLarge || !(event.target instanceof Element && event.target.closest('a'))) return;
  event.preventDefault();
  find('output', '', panel).value = TOO_LARGE;
});
