// Random drawings for a page of 100 by 100, in which everything that is painted is black.

import fc from 'fast-check';

const { constantFrom: oneOf, tuple } = fc;
const between = (min, max) => fc.noBias(fc.integer({ min, max }));

/** A template whose holes are arbitraries. */
const text = (strings, ...holes) => tuple(...holes).map((values) => String.raw(strings, ...values));
const maybe = (arbitrary) => fc.oneof(fc.constant(''), arbitrary);
const several = (arbitrary, maxLength, minLength = 1) =>
  fc.array(arbitrary, { minLength, maxLength }).map((items) => items.join(' '));

const at = between(10, 90);
const size = between(8, 45);
const point = text`${at},${at}`;
const flag = oneOf(0, 1);

const straight = fc.oneof(text`L${point}`, text`H${at}`, text`V${at}`);
const command = fc.oneof(
  straight,
  text`Q${point} ${point}`,
  text`C${point} ${point} ${point}`,
  text`A${size} ${size} ${at} ${flag} ${flag} ${point}`,
);

const geometry = fc.oneof(
  text`rect x="${size}" y="${size}" width="${size}" height="${size}%" rx="${oneOf(0, 0, 6)}"`,
  text`circle cx="${at}" cy="${at}" r="${size}"`,
  text`ellipse cx="${at}" cy="${at}" rx="${size}" ry="${size}"`,
  text`line x1="${at}" y1="${at}" x2="${at}" y2="${at}"`,
  text`${oneOf('polyline', 'polygon')} points="${several(point, 5, 3)}"`,
  text`path d="${several(text`M${point} ${several(command, 3)} ${oneOf('', 'Z')}`, 2)}"`,
);

const transform = fc.oneof(
  text`transform="rotate(${between(-180, 180)} 50 50)"`,
  text`transform="translate(${between(-20, 20)}) scale(${oneOf(0.5, 1, 1.4)} ${oneOf(0.7, 1)})"`,
  text`transform="skewX(${between(-30, 30)})" transform-origin="${oneOf('center', '0 100%', 'top')}"`,
  text`style="transform-box:fill-box;transform-origin:${at}% ${at}%;rotate:${at}deg;scale:${oneOf(1, -1, 0.8)} 1"`,
);

const stroke = text`stroke="#000" stroke-width="${between(3, 12)}"
  stroke-linecap="${oneOf('butt', 'round', 'square')}"
  stroke-linejoin="${oneOf('miter', 'round', 'bevel')}" stroke-miterlimit="${oneOf(1.5, 4, 10)}"`;

const paint = fc.oneof(
  text`fill-rule="${oneOf('nonzero', 'evenodd')}" ${maybe(stroke)}`,
  text`fill="none" ${stroke}`,
  text`class="bare" ${stroke}`,
);

const cut = maybe(oneOf('clip-path="url(#clip)"', 'mask="url(#mask)"'));
const shape = text`<${geometry} ${paint} ${maybe(transform)} ${cut}/>`;
const clipShape = text`<${geometry} clip-rule="${oneOf('nonzero', 'evenodd')}" ${maybe(transform)}/>`;
const content = fc.oneof(
  shape,
  text`<g ${maybe(transform)} ${cut}>${several(shape, 2)}</g>`,
  text`<svg x="${size}" width="60" height="${at}" viewBox="0 0 80 80">${shape}</svg>`,
);

// The speck makes Chromium paint the clip. Its other way, joining the paths, errs on some of these.
export const drawings = text`<style>.bare { fill: none }</style>
  <clipPath id="clip">${several(clipShape, 3)}<rect width="9" height="9" clip-path="url(#speck)"/></clipPath>
  <clipPath id="speck"><circle r="5"/></clipPath>
  <mask id="mask"><rect x="5" y="5" width="${at}" height="90" fill="#fff"/><${geometry}/></mask>
  ${several(content, 3)}`.map((body) => ({ body }));
