// Drawings that are easily misread, each for a page of 100 by 100.

const BOX = 'x="20" y="20" width="40" height="20"';
const box = (attributes = '') => `<rect ${BOX} ${attributes}/>`;
const styled = (css, body = box('class="a" id="b"')) => `<style>${css}</style>${body}`;
const pen = (d, attributes) => `<path d="${d}" fill="none" stroke="#000" ${attributes}/>`;
const DISC = '<circle cx="50" cy="50" r="30"/>';
const PAGE = 'width="100" height="100"';
const ROW = [10, 30, 50, 70].map((x) => `<rect x="${x}" y="9" width="9" height="9"/>`).join('');

export const KNOWN = [
  pen('M0 50H40M60 50H100', 'stroke-width="20"'),
  pen('M20 80L50 30L60 80', 'stroke-width="12" stroke-miterlimit="2" stroke-linecap="square"'),
  pen('M50 50z', 'stroke-width="10" stroke-linecap="round"'),
  pen('M50 50h0', 'stroke-width="10" stroke-linecap="square"'),
  pen('M50 50z', 'stroke-width="10"'),
  pen('M20 50a30 30 0 0 1 60 0', 'stroke-width="30"'),
  pen('M10 10L40 40', 'stroke-width="8" transform="scale(2 .5)"'),
  pen('M10 10H40V40', 'stroke-width="8" transform="scale(2)" vector-effect="non-scaling-stroke"'),
  '<path d="M20 20H80V80" stroke="#000" stroke-width="10"/>',
  '<path d="M10 10H90V90H05Z"/>',
  '<path d="M10,10, L90,10, L90,90, Z"/>',
  '<path style="d:path(\'M10 10H90V90z\')"/>',
  '<defs><circle id="tür" cx="50" cy="50" r="20"/></defs><use href="#t%C3%BCr"/>',

  box('transform="rotate(90)" style="transform-box:fill-box;transform-origin:50% 50%"'),
  box('transform="rotate(30)" transform-origin="center"'),
  `<g style="transform-box:fill-box;transform-origin:bottom right;rotate:40deg">${box()}</g>`,
  box('style="translate:30px 0"'),
  box('style="scale:1.5"'),
  box('style="translate:10% 20%;rotate:10deg;transform:skewX(10deg)"'),
  box('transform="translate(20)" style="transform:translate(5)"'),
  '<rect font-size="4" width="10em" height="5em"/>',
  '<g font-size="10" stroke-width="1em">' + pen('M10 50H90', 'font-size="30"') + '</g>',

  ...[
    'fill="none" stroke="null"',
    'fill="null"',
    'fill="url(#missing)"',
    'fill="url(#missing) red"',
    'fill="rgba(0,0,0,.0)"',
    'fill="hsl(0 0% 0% / 0%)"',
    'fill="oklch(50% 0.1 20 / 0)"',
    'fill="currentColor" color="transparent"',
    'style="fill:light-dark(transparent,red)"',
    'fill="none" stroke="red" style="stroke:initial"',
    'fill="none" style="fill:nonsense"',
    'display="NONE"',
    'style="--room:none;fill:var(--room)"',
    'fill="none" style="fill:var(--missing)"',
    'style="fill:var(--missing,none)"',
  ].map(box),
  `<linearGradient id="a"><stop stop-opacity="0"/></linearGradient><radialGradient id="b" href="#a"/>${box('fill="url(#b)"')}`,

  ...[
    ':root{fill:none}',
    '@layer base{:root{fill:none}}',
    '.a{fill:none} @layer top{#b{fill:red}}',
    '@layer x,y; @layer y{.a{fill:none}} @layer x{#b{fill:red}}',
    '@layer x{.a{fill:none!important}} #b{fill:red!important}',
    ':root{fill:none; g{fill:red}}',
    ':root{g{fill:red} fill:none}',
    ':root{g:hover{fill:red} fill:none}',
    'svg{>.a{fill:none}}',
    'rect{&amp;.a{fill:none}}',
    'rect{@media screen{fill:none}}',
    ':root{--Room:none} .a{fill:var(--Room)}',
    '@media (prefers-color-scheme:dark){.a{fill:none}}',
    '@media not print{.a{fill:none}}',
    '[id^=b]:not(.c){fill:none}',
    ':where(#b){fill:none} rect{fill:red}',
    '.a{background:url(data:x;y);fill:none}',
    '.a{width:10px;height:60px}',
  ].map((css) => styled(css)),
  ...[':nth-child(odd)', ':last-of-type', 'rect+rect', '[x="30"]~*', ':nth-last-child(-n+2)'].map(
    (selector) => styled(`g>${selector}{fill:none}`, `<g>${ROW}</g>`),
  ),

  `<clipPath id="c">${DISC}</clipPath><rect ${PAGE} clip-path="url(#c)"/>`,
  `<clipPath id="c"/>${box('clip-path="url(#c)"')}`,
  `<clipPath id="c"><g>${DISC}</g></clipPath>${box('clip-path="url(#c)"')}`,
  `<defs><circle id="d" r="30"/></defs><clipPath id="c" transform="translate(20)"><use href="#d" y="30"/></clipPath>${box('clip-path="url(#c)"')}`,
  `<clipPath id="c" clipPathUnits="objectBoundingBox"><circle cx=".5" cy=".5" r=".4"/></clipPath>${box('clip-path="url(#c)"')}`,
  `<clipPath id="d">${DISC}</clipPath><clipPath id="c" clip-path="url(#d)">${box()}</clipPath><rect ${PAGE} clip-path="url(#c)"/>`,
  box('clip-path="url(#missing)"'),
  box('mask="url(#missing)"'),
  `<mask id="m" fill="white">${box()}</mask>${box('fill="none" stroke="#000" stroke-width="10" mask="url(#m)"')}`,
  `<mask id="m"><rect ${PAGE} fill="#fff"/>${DISC}</mask>${box('stroke="#000" stroke-width="20" mask="url(#m)"')}`,
  ...['#010101', 'color(display-p3 0 0 0)'].map(
    (fill) =>
      `<mask id="m"><rect ${PAGE} fill="#fff"/><g fill="${fill}">${DISC}</g></mask>${box('mask="url(#m)"')}`,
  ),
  `<linearGradient id="a"><stop/><stop offset="1"/></linearGradient><path d="M10 50H90" stroke="url(#a)" stroke-width="9"/>`,
  `<mask id="m" style="mask-type:alpha">${DISC}</mask>${box('mask="url(#m)"')}`,
  `<svg x="30" y="30" width="30" height="30">${DISC}</svg>`,
  `<symbol id="s" viewBox="0 0 60 60" overflow="visible">${DISC}</symbol><use href="#s" width="50" height="50"/>`,
].map((body) => ({ body }));

export const KNOWN_ROOTS = ['transform="scale(1,-1)"', 'style="rotate:90deg;translate:40px"'].map(
  (root) => ({ root, body: box() }),
);
