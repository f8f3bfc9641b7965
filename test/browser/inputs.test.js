import { expect } from 'chai';
import { can, click, drag, emulateTouch, press, touch } from './support/input.js';
import {
  expectNear,
  frames,
  listen,
  mount,
  part,
  pointIn,
  silenceWarnings,
  until,
  cleanUpAfterEach,
} from './support/page.js';
import { workingOf } from './support/working.js';

cleanUpAfterEach();

const TUNNEL = `<nav-sim width="400" height="160" max-speed="3000" detection="sampled" theme="paper" paused>
  <nav-craft id="dart" x="40" y="80" heading="90" handling="drift" speed="1500"></nav-craft>
  <nav-map explain steps="tunnelling" obstacles="line 200,20 200,140"></nav-map>
  <p>
    A craft of radius <nav-input inline attribute="radius" min="1" max="20"></nav-input> that moves at
    <nav-input inline target="dart" attribute="speed" min="60" max="3000" step="60"></nav-input> may skip the wall.
  </p>
  <nav-input attribute="detection">Test</nav-input>
  <nav-controls></nav-controls>
</nav-sim>`;

const controlOf = (input) => part(input, 'control');
const type = async (text) => {
  for (const key of text) await press(key);
  await press('Enter');
};
const errorsOf = async (markup) => {
  silenceWarnings();
  const errors = listen(document, 'nav-error');
  const $ = await mount(markup);
  await until(() => errors.length);
  return { $, errors: errors.map(({ message }) => message) };
};

describe('nav-input', () => {
  it('comes to rest on every attribute of every kind of tag', async () => {
    const $ = await mount(`<nav-sim id="t0" paused><nav-map id="t1" explain></nav-map>
      <asteroid-field id="t2"><nav-asteroid id="t3"></nav-asteroid></asteroid-field>
      <nav-craft id="t4"></nav-craft><nav-controls id="t5"></nav-controls></nav-sim>`);
    const inputs = [...$.box.querySelectorAll('[id]')].flatMap(({ id, constructor }) =>
      constructor.observedAttributes
        .filter((name) => !['id', 'src', 'image', 'tiles'].includes(name))
        .map((name) => `<nav-input target="${id}" attribute="${name}"></nav-input>`),
    );
    $('nav-sim').insertAdjacentHTML('beforeend', inputs.join(''));
    await frames(3);
    const tags = [...$.box.querySelectorAll('nav-input')];
    expect(tags.length).to.be.above(80);
    const unsettled = tags.filter((tag) => !controlOf(tag) || tag.isUpdatePending);
    expect(unsettled.map(({ outerHTML }) => outerHTML)).to.eql([]);
  });

  it('is a number in a sentence that is dragged, typed or stepped, and the figure follows', async () => {
    const $ = await mount(TUNNEL);
    const [map, speed] = [$('nav-map'), controlOf($('[attribute=speed]'))];
    expect(workingOf(map)).to.contain('(1500.0)/(60) = 25.0').and.contain('skips it');
    const [x, y] = pointIn(speed);
    await drag([x, y], [x + 20, y], [x + 49, y]);
    await until(() => speed.value === '2100' && workingOf(map).includes('= 35.0'));
    await click(x, y);
    await type('120');
    await until(() => workingOf(map).includes('pushes the craft back'));
    await press('ArrowUp');
    expect($('nav-craft').getAttribute('speed')).to.equal('180');
    for (const [text, kept] of [
      ['abc', '180'],
      ['99999', '3000'],
    ]) {
      speed.select();
      await type(text);
      await until(() => speed.value === kept && $('nav-craft').speed === Number(kept));
    }
  });

  it('sets the speed of a craft that is under way, and the list shows the cure', async () => {
    const $ = await mount(TUNNEL);
    const { sim } = $('nav-map');
    const run = () => Array.from({ length: 10 }, () => sim.step());
    run();
    expect(sim.craft.x).to.equal(290);
    controlOf($('[attribute=speed]')).focus();
    await press('ArrowDown');
    expect(sim.craft.speed).to.equal(1440);
    $('[attribute=detection]').focus();
    await press('ArrowUp');
    await until(() => sim.settings.detection === 'swept');
    sim.reset();
    await until(() => workingOf($('nav-map')).includes('meets the wall in step 7'));
    run();
    expectNear(sim.craft, 195, 80);
  });

  it('shows no number for an attribute that has none, until it is given one', async () => {
    const $ = await mount(`<nav-map id="chart"></nav-map>
      <nav-input target="chart" attribute="zoom"></nav-input>
      <nav-input inline target="chart" attribute="zoom"></nav-input>`);
    const shown = () => [part($('nav-input'), 'value').textContent, controlOf($('[inline]')).value];
    expect(shown()).to.eql(['–', '–']);
    $('nav-map').zoom = 2;
    await until(() => `${shown()}` === '2.0,2.0');
  });

  it('is dragged by a finger', async function () {
    if (!can.emulateTouch) this.skip();
    await emulateTouch(true);
    const $ = await mount(TUNNEL);
    const [x, y] = pointIn(controlOf($('[attribute=radius]')));
    await touch('start', [{ x, y }]);
    for (const dx of [10, 30, 60]) await touch('move', [{ x: x + dx, y }]);
    await touch('end');
    await until(() => $('nav-sim').radius === 10);
  });

  it('is a slider or a checkbox, fills a template, and follows other changes', async () => {
    const $ =
      await mount(`<nav-sim><nav-input id="r" target="rock" attribute="circle" template="200,80 {}" min="5" max="50" step="5">Size</nav-input>
      <nav-input id="h" attribute="heading">Heading</nav-input><nav-input id="s" target="rock" attribute="secret">Hide</nav-input>
      <nav-obstacle id="rock" circle="200,80 20"></nav-obstacle></nav-sim>`);
    const [size, heading, secret] = ['#r', '#h', '#s'].map((id) => controlOf($(id)));
    expect([size.type, size.value, heading.max, secret.type]).to.eql([
      'range',
      '20',
      '360',
      'checkbox',
    ]);
    size.focus();
    await press('ArrowRight');
    expect($('#rock').getAttribute('circle')).to.equal('200,80 25');
    Object.assign($('#rock'), { circle: '200,80 40', secret: true });
    $('nav-sim').heading = 45;
    await until(() => size.value === '40' && heading.value === '45' && secret.checked);
    await click(...pointIn(secret));
    expect($('#rock').secret).to.equal(false);
  });

  for (const [attributes, error] of [
    ['attribute="radios"', 'attribute: <nav-sim> has no attribute "radios"'],
    ['attribute="onclick" values="alert(1)"', 'attribute: <nav-sim> has no attribute "onclick"'],
    ['', 'attribute: it needs the name'],
    ['attribute="src" target="rock"', 'attribute: "src" holds an address'],
    ['attribute="title" target="text"', `target: none of navdeck's tags has the id "text"`],
    ['attribute="radius" target="nobody"', `target: none of navdeck's tags has the id "nobody"`],
  ]) {
    it(`names the fault in <nav-input ${attributes}>, and has no control`, async () => {
      const { $, errors } = await errorsOf(
        `<nav-sim><nav-obstacle id="rock" point="1,1"></nav-obstacle><p id="text"></p><nav-input ${attributes}></nav-input></nav-sim>`,
      );
      expect(errors).to.have.length(1);
      expect(errors[0]).to.contain(error);
      expect(controlOf($('nav-input'))).to.equal(null);
    });
  }

  it('finds a target that comes later, or is replaced', async () => {
    const { $ } = await errorsOf(
      '<nav-sim><nav-input attribute="x" target="c"></nav-input></nav-sim>',
    );
    for (const x of ['30', '50']) {
      $('#c')?.remove();
      $('nav-sim').insertAdjacentHTML('beforeend', `<nav-craft id="c" x="${x}"></nav-craft>`);
      await until(() => controlOf($('nav-input'))?.value === x);
    }
  });
});

describe('nav-question', () => {
  const SHEET = `<form><nav-sim y-axis="up" width="10" height="6" x="4" y="5" radius="0.1" max-speed="3" radar-range="1">
    <nav-map explain axes steps="distance" without="height distance working" obstacles="line 1,1 9,2"></nav-map>
    <nav-question name="q1" field="height" within="0.05"><p>How far is the point from the line?</p><i slot="wrong">Again</i></nav-question>
    <nav-question name="q2" field="distance" equals="2" within="0.1">Now put it 2 away.</nav-question>
  </nav-sim></form>`;
  const verdictOf = (question) =>
    ['right', 'wrong'].filter((state) => question.matches(`:state(${state})`)).join();
  const answer = async (question, text) => {
    part(question, 'field').focus();
    part(question, 'field').select();
    await type(text);
    return verdictOf(question);
  };

  it('judges a typed number against the figure as it stands, and nothing else', async () => {
    const $ = await mount(SHEET);
    const question = $('[name=q1]');
    const answers = listen(question, 'nav-answer');
    expect(await answer(question, '3,6m')).to.equal('right');
    $('nav-map').sim.setPose({ y: 3 });
    await frames();
    expect(verdictOf(question)).to.equal('right');
    expect(await answer(question, '3.6')).to.equal('wrong');
    await until(() => $('[slot=wrong]').offsetWidth);
    expect(await answer(question, 'dunno')).to.equal('');
    await until(() => part(question, 'verdict').textContent.includes('Type a number'));
    expect(answers).to.eql([
      { answer: 3.6, right: true },
      { answer: 3.6, right: false },
    ]);
    expect(question.querySelector('p')).not.to.equal(null);
  });

  it('asks for the figure to be moved, is submitted, and is reset with its form', async () => {
    const $ = await mount(SHEET);
    const [first, second] = $.box.querySelectorAll('nav-question');
    const check = () => click(...pointIn(part(second, 'button')));
    second.scrollIntoView();
    expect(part(second, 'field')).to.equal(null);
    await check();
    expect(verdictOf(second)).to.equal('wrong');
    $('nav-map').sim.setPose({ x: 1, y: 3 });
    await check();
    await answer(first, '2');
    expect([verdictOf(first), verdictOf(second)]).to.eql(['right', 'right']);
    expect(Object.fromEntries(new FormData($('form')))).to.eql({ q1: '2', q2: '1.98456' });
    $('form').reset();
    await until(() => part(first, 'field').value === '');
    expect([verdictOf(first), verdictOf(second), ...new FormData($('form')).values()]).to.eql([
      '',
      '',
      '',
      '',
    ]);
  });

  it('wraps angles, and converts the units that it knows', async () => {
    const $ =
      await mount(`<nav-sim unit-system="metric" width="9000" height="9000" x="100" y="2000" obstacles="point 99,148">
      <nav-question id="b" field="bearing" within="1"></nav-question><nav-question id="d" field="distance"></nav-question></nav-sim>`);
    const verdicts = [];
    for (const [id, text] of [
      ['b', '0.5'],
      ['b', '6.28rad'],
      ['b', '2'],
      ['d', '1nm'],
      ['d', '1,85km'],
      ['d', '1852km'],
    ])
      verdicts.push(await answer($(`#${id}`), text));
    expect(verdicts).to.eql(['right', 'right', 'wrong', 'right', 'right', 'wrong']);
  });

  for (const field of ['field="hieght"', 'field="position"', ''])
    it(`names a field that is no number: ${field}`, async () => {
      const { $, errors } = await errorsOf(`<nav-question ${field}>?</nav-question>`);
      expect(errors[0]).to.contain('<nav-question> field: expected a field that is one number');
      expect(await answer($('nav-question'), '1')).to.equal('');
    });
});
