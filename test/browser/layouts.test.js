import { expect } from 'chai';
import { cleanUpAfterEach, frames, INSTRUMENTS, mount, part, until } from './support/page.js';

cleanUpAfterEach();

const NATURAL_WIDTHS = {
  'radar-compass': 270,
  'nav-map': 480,
  'asteroid-field': 480,
  'collision-readout': 270,
  'nav-controls': 480,
};
const PAGE_WIDTHS = [320, 390, 768, 1280];
const PROSE = '<p>Some words that run on beside the figure, as those of an article do.</p>';

const within = (style) => (figure) => `<div style="${style}">${figure}</div>`;
const beside = (outer, inner, prose) => (figure) =>
  `<div style="${outer}"><div style="${prose}">${PROSE}</div><div style="${inner}">${figure}</div></div>`;

const LAYOUTS = {
  'a block': within(''),
  'the narrow column of a grid': beside('display:grid;grid-template-columns:3fr 1fr'),
  'a grid of one column': beside('display:grid;grid-template-columns:1fr'),
  'a grid with automatic columns': beside('display:grid;grid-auto-flow:column'),
  'a centring grid': within('display:grid;place-items:center'),
  'a fixed flex item': beside('display:flex', 'flex:0 0 220px'),
  'flex items that share a row': beside('display:flex', 'flex:1', 'flex:1'),
  'a flex row': beside('display:flex'),
  'a centring flex column': within('display:flex;flex-direction:column;align-items:center'),
  'a float': within('float:right'),
  'a narrow float': within('float:left;max-width:40%'),
  'an inline block': within('display:inline-block'),
  'a table figure': within('display:table'),
  'a table cell': (figure) => `<table><tr><td>${PROSE}</td><td>${figure}</td></tr></table>`,
  'an absolute box': within('position:absolute'),
  'two columns of text': within('columns:2'),
};
const STYLES = ['', 'width:100%', 'display:block', 'display:block;width:100%'];

function pictureOf(width) {
  const canvas = Object.assign(document.createElement('canvas'), { width, height: 10 });
  return canvas.toDataURL();
}

describe('beside a picture with max-width: 100%', () => {
  for (const [tag, naturalWidth] of Object.entries(NATURAL_WIDTHS)) {
    for (const [layout, place] of Object.entries(LAYOUTS)) {
      it(`${tag} is as wide in ${layout}`, async () => {
        const page = (figure) =>
          `<section style="display:flow-root;position:relative">${place(figure)}</section>`;
        const $ = await mount(
          page(`<nav-sim><${tag}></${tag}></nav-sim>`) +
            page(`<div><img src="${pictureOf(naturalWidth)}"></div>`),
        );
        const [instrument, picture] = [$(tag), $('img')];
        await picture.decode();
        for (const pageWidth of PAGE_WIDTHS) {
          for (const style of STYLES) {
            $.box.style.width = `${pageWidth}px`;
            instrument.style.cssText = style;
            picture.style.cssText = `max-width:100%;${style}`;
            const about = `"${style}" at ${pageWidth} px`;
            const frame = part(instrument, 'frame');
            expect(frame.offsetWidth, about).to.be.closeTo(picture.offsetWidth, 1);
            expect(frame.offsetHeight, about).to.be.above(20);
            expect(instrument.offsetWidth, about).to.equal(frame.offsetWidth);
            expect($('section').scrollWidth, about).to.equal(pageWidth);
          }
        }
      });
    }
  }
});

describe('an instrument', () => {
  for (const tag of INSTRUMENTS) {
    for (const display of ['inline-grid', 'block', 'inline-block', 'flex']) {
      it(`fills the box that it is given: ${tag} as ${display}`, async () => {
        const $ = await mount(
          `<${tag} style="display:${display};width:600px;height:333px"></${tag}>`,
        );
        const { offsetWidth, offsetHeight } = part($(tag), 'frame');
        expect([offsetWidth, offsetHeight]).to.eql([600, 333]);
      });
    }

    it(`fits as an item of a grid or a flex box itself: ${tag}`, async () => {
      const boxes = [
        'display:grid;grid-template-columns:3fr 1fr',
        'display:grid;justify-items:center',
        'display:flex',
        'display:flex;flex-direction:column;align-items:center',
      ].map((style) => `<section style="width:240px;${style}">${PROSE}<${tag}></${tag}></section>`);
      const $ = await mount(boxes.join(''));
      for (const { scrollWidth, lastChild, style } of $.box.children) {
        expect(scrollWidth, style.cssText).to.equal(240);
        expect(part(lastChild, 'frame').offsetWidth, style.cssText).to.be.within(60, 240);
      }
    });

    it(`fits a narrow column after a reset has made it inline: ${tag}`, async () => {
      const $ = await mount(`<div style="display:grid;grid-template-columns:1fr 1fr;width:400px">
        <p></p><div><${tag} style="all:unset"></${tag}></div></div>`);
      await frames();
      await until(() => part($(tag), 'frame').offsetWidth === 200);
    });
  }
});
