// Keeps the markup panel's link to the playground on the file that is open. The page's own markup
// would give an empty world there, since the playground runs no scripts.

/* global navdeck */

{
  const TOO_LARGE =
    'This file is too large for a link. Name it in the src of a <nav-obstacle> in the playground.';
  /** A link cannot hold more bytes than this, however they are packed. */
  const MOST_PACKED = 100_000;
  const MEDIA_TYPES = { svg: 'image/svg+xml', tiled: 'text/plain', geojson: 'application/json' };

  const panel = document.querySelector('[data-show-markup]');
  /** What the link is to be: an address, or null for a file that no link holds. */
  let link;
  let latest;

  /** The DOM quotes the values, so that a name in the visitor's file stays text. */
  const tag = (name, attributes, children = []) => {
    const element = document.implementation.createHTMLDocument().createElement(name);
    for (const [key, value] of Object.entries(attributes))
      if (value !== undefined && value !== '') element.setAttribute(key, value);
    const start = element.outerHTML.slice(0, -`</${name}>`.length);
    const content = children.map((child) => `\n${child.replace(/^/gm, '  ')}`).join('');
    return `${start}${content}${content && '\n'}</${name}>`;
  };

  const dataUrlOf = async ({ file, level }) => {
    const stream = file.stream().pipeThrough(new CompressionStream('gzip'));
    const packed = await new Response(stream).blob();
    if (packed.size > MOST_PACKED) throw new RangeError(TOO_LARGE);
    const reader = new FileReader();
    reader.readAsDataURL(new Blob([file], { type: MEDIA_TYPES[level.format] }));
    await new Promise((resolve) => (reader.onloadend = resolve));
    return reader.result;
  };

  const fileTags = async (map) => {
    const { as, select, exclude } = map.options;
    return [
      tag('nav-obstacle', {
        as: as === 'auto' ? undefined : as,
        select: select.join(),
        exclude: exclude.filter(Boolean).join(),
        src: await dataUrlOf(map),
      }),
    ];
  };

  /** One tag for each part of each shape. */
  const shapeTags = ({ level }) =>
    level.shapes.flatMap(({ parts, ...shape }) =>
      (parts ?? [shape]).map((part) => {
        const [, kind, numbers] = /^(\w+) (.*)/.exec(navdeck.formatShapes([part]));
        const { as, thickness } = part;
        return tag('nav-obstacle', { label: shape.label, as, thickness, [kind]: numbers });
      }),
    );

  const markupOf = async (map, follow) => {
    const { settings, craft } = document.querySelector('nav-sim').sim;
    const { unit, precision } = document.querySelector('collision-readout');
    const world = {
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
    if (hasLinks) Object.assign(world, x || y ? { edges: 'open' } : { width, height });
    const obstacles = hasLinks ? shapeTags(map) : await fileTags(map);
    return tag('nav-sim', world, [
      tag('nav-map', { camera: follow ? 'follow' : 'free' }, obstacles),
      tag('radar-compass', {}),
      tag('collision-readout', { unit, precision }),
    ]);
  };

  const showLink = () => {
    const anchor = panel.querySelector('a');
    const href = link ?? '#';
    if (anchor && link !== undefined && anchor.getAttribute('href') !== href) anchor.href = href;
  };

  document.addEventListener('map-shown', async ({ detail: { map, craft } }) => {
    const attempt = (latest = {});
    // A page that is opened from disk can load no module, and shows no link.
    if (location.protocol === 'file:') return;
    const { linkTo } = await import('./playground-link.js');
    const made = await markupOf(map, craft.follow)
      .then(linkTo)
      .catch(() => null);
    if (attempt !== latest) return;
    link = made;
    showLink();
  });

  // The panel writes a link of its own when it has read the page, which may be later.
  new MutationObserver(showLink).observe(panel, { subtree: true, attributeFilter: ['href'] });

  panel.addEventListener('click', (event) => {
    if (link !== null || !event.target.closest('a')) return;
    event.preventDefault();
    panel.querySelector('output').value = TOO_LARGE;
  });
}
