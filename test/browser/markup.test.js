import { expect } from 'chai';
import { seeded } from '../unit/support/seeded.js';
import { cleanUpAfterEach, frames, mount, silenceWarnings } from './support/page.js';

cleanUpAfterEach();

describe('toMarkup', () => {
  it('is tidy, keeps the page’s own content, and leaves out edit', async () => {
    const $ =
      await mount(`<nav-sim  id=w words='{"name":"M"}'><!-- note --><nav-map edit="" trail="">
      <h2 slot="won">Out &amp; <i>away</i></h2><nav-zone once="" rect="1, 2 3,4"></nav-zone></nav-map>
      <p>It is <collision-readout inline></collision-readout> &lt; 5.</p></nav-sim>`);
    expect($('nav-map').toMarkup()).to.equal($('nav-sim').toMarkup()).and.equal(`\
<nav-sim id="w" words='{"name":"M"}'>
  <!-- note -->
  <nav-map trail>
    <h2 slot="won">Out &amp; <i>away</i></h2>
    <nav-zone once rect="1, 2 3,4"></nav-zone>
  </nav-map>
  <p>It is <collision-readout inline></collision-readout> &lt; 5.</p>
</nav-sim>`);
  });

  it('has what properties gave, and not a value that was refused', async () => {
    silenceWarnings();
    const $ = await mount(
      '<nav-map zoom="2" explain></nav-map><p><nav-craft x="5"></nav-craft></p>',
    );
    Object.assign($('nav-craft'), { x: undefined, y: 7, sensors: [0, 90], harmful: true });
    Object.assign($('nav-map'), { explain: false }).setAttribute('zoom', 'close');
    expect($('nav-map').toMarkup()).to.equal(
      '<nav-map zoom="2"></nav-map>\n<nav-craft y="7" sensors="0 90" harmful></nav-craft>',
    );
  });

  const LABELS = [
    '<img src=x onerror=alert(1)>',
    `"it's" & &amp;`,
    '"></nav-sim>',
    'a\r\nb',
    '⚓ -->',
  ];

  /** Tags with settings by attribute or property, inside the world or joined to it from either side. */
  function build(box, random) {
    const pick = (list) => list[Math.floor(random(0, list.length))];
    const numbers = (count) =>
      Array.from({ length: count }, () => random(1, 400).toFixed(pick([0, 3]))).join(' ');
    const maybe = (value) => pick([value, undefined]);
    const shape = () =>
      pick([{ rect: numbers(4) }, { circle: numbers(3) }, { polyline: numbers(6) }]);
    const place = () => ({ x: numbers(1), y: Number(numbers(1)) });
    const KINDS = {
      'nav-obstacle': () => ({
        ...shape(),
        thickness: maybe(4),
        harmful: maybe(true),
        id: maybe('door'),
      }),
      'nav-zone': () => ({
        ...shape(),
        once: maybe(true),
        opens: maybe('door'),
        alarm: maybe('inside'),
      }),
      'nav-mark': () => ({ ...shape(), color: maybe('teal') }),
      'nav-craft': () => ({
        ...place(),
        speed: maybe(90),
        lives: maybe(2),
        handling: maybe('drift'),
      }),
      'nav-waypoint': () => ({ ...place(), secret: maybe(true) }),
    };
    box.innerHTML = `<nav-sim id="built" y-axis="${pick(['up', 'down'])}" obstacles="line ${numbers(4)}"><nav-map></nav-map></nav-sim>`;
    const host = box.firstChild;
    for (let i = 0; i < 12; i++) {
      const name = pick(Object.keys(KINDS));
      const tag = Object.assign(document.createElement(name), { for: 'built' });
      for (const [key, value] of Object.entries({ ...KINDS[name](), label: pick(LABELS) })) {
        if (value === undefined) continue;
        if (pick([true, false])) tag[key] = value;
        else tag.setAttribute(key, value === true ? '' : value);
      }
      pick([
        () => host.before(tag),
        () => host.after(tag),
        () => host.append(tag),
        () => host.firstChild.append(tag),
      ])();
    }
    host.paused = true;
    return host;
  }

  /** All that can be known of a world, apart from the order and the ids that come of when a tag joined. */
  function portraitOf({ sim }) {
    const sorted = (list) => list.map((each) => JSON.stringify(each)).sort();
    const { walls, zones, marks } = sim.view;
    return {
      settings: sim.settings,
      main: sim.fleet[0].options,
      fleet: sorted(sim.fleet.map(({ options }) => options)),
      waypoints: sim.waypoints,
      shapes: [walls, zones, marks].map(sorted),
    };
  }

  it('opens as the same world, and as the same markup', async () => {
    silenceWarnings();
    const [original, copy] = [(await mount('')).box, (await mount('')).box];
    for (let seed = 1; seed <= 25; seed++) {
      copy.replaceChildren();
      const host = build(original, seeded(seed));
      await frames(1);
      const [markup, portrait] = [host.toMarkup(), portraitOf(host)];
      original.replaceChildren();
      copy.innerHTML = markup;
      await frames(1);
      expect(portraitOf(copy.firstChild), `seed ${seed}`).to.eql(portrait);
      expect([copy.firstChild.toMarkup(), copy.querySelector('img')]).to.eql([markup, null]);
    }
  });
});
