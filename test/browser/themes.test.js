import { Instrument } from '/dist/index.js';
import { expect } from 'chai';
import { contrast } from './support/contrast.js';
import {
  canvasOf,
  cleanUpAfterEach,
  frames,
  INSTRUMENTS,
  listen,
  MAGENTA,
  mount,
  part,
  picture,
  pixelsOf,
  until,
  withMedia,
} from './support/page.js';

cleanUpAfterEach();

const THEMES = ['auto', 'paper', 'phosphor', 'night'];
const faceOf = (tag) => getComputedStyle(part(tag, 'frame')).backgroundColor;

class ThemeProbe extends Instrument {
  paint({ theme }) {
    this.seen = theme;
  }
}
customElements.define('theme-probe', ThemeProbe);

describe('a theme', () => {
  it('comes from the world, gives way to the instrument’s, and both to --nav-*', async () => {
    const $ = await mount(
      `<nav-sim paused>${INSTRUMENTS.map((tag) => `<${tag}></${tag}>`).join('')}</nav-sim>`,
    );
    const tags = [...$('nav-sim').children];
    const pictures = new Set();
    for (const theme of THEMES) {
      $('nav-sim').theme = theme;
      await frames(4);
      for (const tag of tags) pictures.add(picture(tag));
    }
    expect(pictures.size).to.equal(16);
    const map = $('nav-map');
    map.theme = 'paper';
    await until(() => faceOf(map) === 'rgb(251, 247, 236)');
    expect(faceOf(tags[0])).to.equal('rgb(5, 0, 0)');
    $.box.style.setProperty('--nav-background', '#f0f');
    await until(() => tags.every((tag) => pixelsOf(tag, MAGENTA).length > 5000));
  });

  for (const theme of THEMES) {
    it(`keeps text at AA contrast: ${theme}`, async () => {
      const $ =
        await mount(`<nav-sim theme="${theme}" walls="ghost" obstacles="point 400,225"><theme-probe></theme-probe>
        <asteroid-field game></asteroid-field><collision-readout fields="collision"></collision-readout></nav-sim>`);
      const { seen } = $('theme-probe');
      for (const ink of ['foreground', 'muted', 'accent', 'alert', 'construction', 'measure'])
        expect(contrast(seen[ink], seen.background), ink).to.be.at.least(4.5);
      expect(contrast(seen.wall, seen.background), 'wall').to.be.at.least(3);
      for (const filled of [
        part($('asteroid-field'), 'start'),
        part($('collision-readout'), 'value'),
      ]) {
        const { color, backgroundColor } = getComputedStyle(filled);
        expect(contrast(color, backgroundColor), filled.part.value).to.be.at.least(4.5);
      }
    });
  }

  it('gives way to forced colours', async function () {
    await withMedia(this, { forcedColors: 'active' });
    const $ = await mount(
      '<theme-probe theme="phosphor" style="--nav-craft:#f0f;--nav-glow:9px"></theme-probe>',
    );
    const { seen } = $('theme-probe');
    expect(seen).to.include({ name: 'auto', glow: 0, background: 'rgb(255, 255, 255)' });
    expect(seen.craft).to.equal(seen.accent);
  });

  it('is a setting of a page’s own instrument too, which keeps its internals', async () => {
    class OwnGauge extends ThemeProbe {
      internals = this.attachInternals();
    }
    customElements.define('own-gauge', OwnGauge);
    const errors = listen(document, 'nav-error');
    const $ = await mount('<nav-sim theme="night"><own-gauge theme="paper"></own-gauge></nav-sim>');
    const { theme, seen, internals } = $('own-gauge');
    expect([theme, seen.name, errors]).to.eql(['paper', 'paper', []]);
    expect(internals).to.be.instanceOf(ElementInternals);
  });
});

describe('colours', () => {
  const CASES = {
    '--nav-craft': ['nav-map', 'radar-compass', 'asteroid-field count="0"'],
    '--nav-contact': ['nav-map', 'radar-compass'],
    '--nav-construction': ['nav-map explain'],
    '--nav-measure': ['nav-map explain'],
  };
  for (const [property, tags] of Object.entries(CASES)) {
    it(`${property} colours its own marks, live`, async () => {
      const markup = tags.map((tag) => `<${tag}></${tag.split(' ')[0]}>`).join('');
      const $ = await mount(
        `<nav-sim radar-range="900" obstacles="line 450,100 450,300" style="--nav-line-width:3px">${markup}</nav-sim>`,
      );
      $.box.style.setProperty(property, '#f0f');
      for (const tag of $('nav-sim').children) await until(() => pixelsOf(tag, MAGENTA).length > 5);
    });
  }

  it('an obstacle keeps its own under explain', async () => {
    const $ = await mount(
      '<nav-map explain><nav-obstacle line="100,100 700,100" color="#f0f"></nav-obstacle></nav-map>',
    );
    expect(pixelsOf($('nav-map'), MAGENTA).length).to.be.above(300);
  });
});

describe('solids that overlap', () => {
  const SHAPES = {
    box: 'rect="100,100 200,200"',
    disc: 'circle="200,200 100"',
    beam: 'line="150,200 250,200" thickness="160"',
  };
  for (const [name, shape] of Object.entries(SHAPES)) {
    for (const [look, style] of [
      ['plain', ''],
      ['translucent', '--nav-solid:#0002'],
    ]) {
      it(`show no inner outline: a ${look} ${name} and a box`, async () => {
        const $ =
          await mount(`<nav-sim x="700"><nav-map contacts="none" style="--nav-wall:#f0f;--nav-line-width:2px;${style}">
          <nav-obstacle ${shape}></nav-obstacle><nav-obstacle rect="200,160 250,80"></nav-obstacle></nav-map></nav-sim>`);
        const edges = pixelsOf($('nav-map'), MAGENTA).map(({ x, y }) => [x * 800, y * 450]);
        expect(edges.length).to.be.above(300);
        expect(edges.filter(([x, y]) => x > 170 && x < 440 && y > 168 && y < 232)).to.eql([]);
      });
    }
  }

  it('all show if they look different', async () => {
    const $ =
      await mount(`<nav-map style="--nav-line-width:3px"><nav-obstacle rect="550,150 60,60" color="#f0f"></nav-obstacle>
      <nav-obstacle rect="500,100 200,200" color="#fff1"></nav-obstacle><nav-obstacle rect="500,100 200,200"></nav-obstacle></nav-map>`);
    expect(pixelsOf($('nav-map'), MAGENTA).length).to.be.above(200);
  });

  it('are one even colour if they share it', async () => {
    const $ =
      await mount(`<nav-sim x="700"><nav-map contacts="none" without="grid"><nav-obstacle color="teal" rect="100,100 200,200"></nav-obstacle>
      <nav-obstacle color="teal" rect="200,150 200,100"></nav-obstacle></nav-map></nav-sim>`);
    const canvas = canvasOf($('nav-map'));
    const row = [0.15, 0.45, 0.3].map(
      (share, i) => share * (i === 1 ? canvas.height : canvas.width),
    );
    const { data } = canvas.getContext('2d').getImageData(...row, 1);
    data.forEach((byte, i) => expect(byte).to.be.closeTo(data[i % 4], 2));
  });
});
