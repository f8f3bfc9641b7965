import { expect } from 'chai';
import { contrast } from './support/contrast.js';
import {
  afterTest,
  canvasOf,
  cleanUpAfterEach,
  frames,
  INSTRUMENTS,
  mount,
  part,
  until,
} from './support/page.js';

cleanUpAfterEach();

const THEMES = ['auto', 'paper', 'phosphor', 'night'];
/** A background, and the colour of the text on it. */
const PAGES = [
  ['#fff', '#000'],
  ['#fdf6e3', '#657b83'],
  ['#eee', '#333'],
  ['#ccc', '#000'],
  ['#999', '#000'],
  ['#777', '#fff'],
  ['#555', '#eee'],
  ['#333', '#aaa'],
  ['#111', '#999'],
  ['#002b36', '#839496'],
  ['#000', '#000'],
  ['#c00', '#fff'],
  ['#ff0', '#00f'],
  ['oklch(0.2 0.05 260)', 'oklch(0.65 0.02 260)'],
];
const WORLD = 'radar-range="150" obstacles="line 450,100 450,300"';

const faceOf = (tag) => getComputedStyle(part(tag, 'frame')).backgroundColor;
const isClear = (tag) => faceOf(tag) === 'rgba(0, 0, 0, 0)';

/** The colours of all the text that a tag paints or holds, but for its buttons'. */
async function inksOf(tag) {
  const inks = new Set();
  const context = canvasOf(tag).getContext('2d');
  context.fillText = () => inks.add(context.fillStyle);
  tag.sim.setPose({ heading: tag.sim.craft.heading + 1 });
  await until(() => inks.size);
  delete context.fillText;
  const texts = ['label', 'value', 'unit', 'working', 'time'].flatMap(
    (name) => part(tag, name) ?? [],
  );
  return [...inks, ...texts.map((text) => getComputedStyle(text).color)];
}

async function expectLegible(tag, ...backgrounds) {
  for (const ink of await inksOf(tag)) {
    for (const background of backgrounds) {
      const about = `${tag.localName}: ${ink} on ${faceOf(tag)} over ${background}`;
      expect(contrast(ink, background, faceOf(tag)), about).to.be.at.least(4.5);
    }
  }
}

const bareMap = (attributes = '') =>
  `<nav-sim ${WORLD}><nav-map explain without="frame" ${attributes}></nav-map></nav-sim>`;

describe('text has AA contrast', () => {
  const EXTRAS = { 'nav-map': 'explain', 'asteroid-field': 'count="0"' };
  /** A tag that lay below the window would not paint. */
  const IN_VIEW = 'width:180px;position:absolute;top:0';
  for (const theme of THEMES) {
    for (const [background, color] of PAGES) {
      it(`in ${theme}, on ${background} with text in ${color}`, async () => {
        const tags = ['frame', 'grid'].flatMap((without) =>
          INSTRUMENTS.map(
            (tag) =>
              `<${tag} without="${without}" style="${IN_VIEW}" ${EXTRAS[tag] ?? ''}></${tag}>`,
          ),
        );
        const $ = await mount(`<div style="background:${background};color:${color}">
          <nav-sim theme="${theme}" ${WORLD}><nav-waypoint label="Home" x="99" y="99"></nav-waypoint>
          ${tags.join('')}</nav-sim></div>`);
        const instruments = [...$.box.querySelectorAll('[without]')];
        await Promise.all(instruments.map((tag) => expectLegible(tag, background)));
      });
    }
  }

  for (const [name, style, backgrounds] of [
    ['a gradient', 'background:linear-gradient(#fff,#000)', ['#fff', '#000']],
    ['a veil', 'background:rgb(0 0 0 / 0.9)', ['#1a1a1a']],
    ['any picture', 'background:url(data:,)', ['#fff', '#777', '#000']],
    ['a dark panel of a light scheme', 'color-scheme:light;background:#111', ['#111']],
    ['a light panel of a dark scheme', 'color-scheme:dark;background:#fff', ['#fff']],
    ['what lies behind white text', 'color:#fff', ['#000', '#555']],
    ['a face of the page’s choosing', '--nav-background:#111', ['#fff']],
    ['a face that is transparent', '--nav-background:transparent;background:#111', ['#111']],
  ]) {
    it(`on ${name}`, async () => {
      const $ = await mount(`<div style="${style}">${bareMap()}</div>`);
      await expectLegible($('nav-map'), ...backgrounds);
    });
  }

  it('on the background of a component that it is slotted into', async () => {
    const $ = await mount('<div></div>');
    $('div').attachShadow({ mode: 'open' }).innerHTML =
      '<div style="background:#111"><slot></slot></div>';
    $('div').innerHTML = bareMap();
    await frames(5);
    await expectLegible($('nav-map'), '#111');
  });
});

describe('a bare figure', () => {
  for (const [theme, style] of [
    ['auto', 'background:#111;color:#999'],
    ['auto', 'background:#002b36;color:#839496'],
    ['auto', 'background:#fdf6e3;color:#93a1a1'],
    ['auto', 'background:linear-gradient(#000,#222);color:#999'],
    ['auto', '--nav-accent:orange'],
    ['paper', 'background:#fff'],
    ['phosphor', 'background:#111;color:#999'],
  ]) {
    it(`lets the page show through: ${theme} on ${style}`, async () => {
      const $ = await mount(`<div style="${style}">${bareMap(`theme="${theme}"`)}</div>`);
      expect(isClear($('nav-map'))).to.equal(true);
    });
  }

  it('stays light if it is told to, and so keeps its face on a dark page', async () => {
    const $ = await mount(
      `<div style="background:#111">${bareMap('style="color-scheme:light"')}</div>`,
    );
    expect(contrast('#000', faceOf($('nav-map')))).to.be.above(15);
  });

  it('follows a page that changes its background alone', async () => {
    const $ = await mount(`<div id="panel" style="color:#777">${bareMap()}</div>`);
    const follows = (background) =>
      until(() => {
        const { color } = getComputedStyle(part($('nav-map'), 'working'));
        return contrast(color, background, faceOf($('nav-map'))) > 4.5;
      });
    const sheet = document.head.appendChild(document.createElement('style'));
    afterTest(() => sheet.remove());
    sheet.textContent = '#panel{background:#111} #panel.day{background:#fff;transition:0.1s}';
    await follows('#111');
    $('#panel').className = 'day';
    await follows('#fff');
  });
});
