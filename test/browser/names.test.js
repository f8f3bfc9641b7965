// Names that lead nowhere, and clicks that must not win a game.
import { expect } from 'chai';
import { load } from '/dist/index.js';
import { click } from './support/input.js';
import { takeOverTime } from './support/manual-time.js';
import { cleanUpAfterEach, listen, mount, onCanvas, silenceWarnings, spy } from './support/page.js';
import { fakeSockets } from './support/socket-device.js';

cleanUpAfterEach();
// A name is not judged while a feature is on its way, and these tests' time is not the network's.
before(() => Promise.all([load('routes'), load('feeds')]));

async function watchErrors(markup) {
  silenceWarnings();
  const errors = listen(document, 'nav-error');
  const pass = takeOverTime();
  const $ = await mount(`<nav-sim><nav-map></nav-map>${markup}</nav-sim>`);
  const heard = async () => {
    await pass(1000);
    return errors.splice(0).map(({ attribute, value }) => `${attribute}=${value}`);
  };
  return { $, heard, add: (more) => $('nav-sim').insertAdjacentHTML('beforeend', more) };
}

const KEY = '<nav-zone circle="400,225 20" opens="door"></nav-zone>';
const DOOR = '<nav-obstacle id="door" line="9,9 9,90"></nav-obstacle>';
const PREY = '<nav-craft id="prey" x="9" y="9"></nav-craft>';

describe('a name', () => {
  for (const [error, tag, target] of [
    ['opens=door', KEY, DOOR],
    [
      'chase=prey',
      '<nav-craft></nav-craft><nav-craft x="90" pilot="chase" chase="prey"></nav-craft>',
      PREY,
    ],
    ['craft-id=prey', '<radar-compass craft-id="prey"></radar-compass>', PREY],
    ['craft-id=prey', '<nav-feed craft-id="prey"></nav-feed>', PREY],
    [
      'for=other',
      '<nav-mark for="other" point="1,1"></nav-mark>',
      '<nav-sim id="other"></nav-sim>',
    ],
  ])
    it(`is an error each time that it comes to lead nowhere: ${tag}`, async () => {
      const { $, heard, add } = await watchErrors(tag);
      expect([await heard(), await heard()]).to.eql([[error], []]);
      add(target);
      expect(await heard()).to.eql([]);
      $('nav-sim').lastElementChild.remove();
      expect(await heard()).to.eql([error]);
    });

  it('binds when it arrives late, and is no error once its door is open', async () => {
    const { $, heard, add } = await watchErrors(KEY);
    await heard();
    add(DOOR);
    $('nav-sim').sim.moveBy(1, 0);
    expect([await heard(), $('nav-sim').sim.view.walls]).to.eql([[], []]);
  });

  it('is no error if a feed may bring it', async () => {
    fakeSockets();
    const { heard } = await watchErrors(
      '<nav-feed src="ws://boat.test/"></nav-feed><radar-compass craft-id="244000001"></radar-compass>',
    );
    expect(await heard()).to.eql([]);
  });

  it('is not judged while a file is loading', async () => {
    let answer;
    const asked = new Promise((onAsked) =>
      spy(window, 'fetch', () => new Promise((resolve) => onAsked(void (answer = resolve)))),
    );
    const { $, heard } = await watchErrors(
      `${KEY}<nav-waypoint at="gate"></nav-waypoint><nav-obstacle src="plan.svg"></nav-obstacle>`,
    );
    await asked;
    expect(await heard()).to.eql([]);
    answer(new Response('<svg viewBox="0 0 800 450"><rect id="door" width="9" height="9"/></svg>'));
    await new Promise((resolve) => $('nav-obstacle').addEventListener('nav-load', resolve));
    expect(await heard()).to.eql(['at=gate']);
  });
});

describe('a click on a map', () => {
  const FINISH = '<nav-zone rect="560,0 240,450" finish></nav-zone>';
  for (const [what, attributes, tags, x] of [
    ['lifts the craft in a plain world', '', '', 600],
    ['does nothing in a race', '', FINISH, 400],
    ['does nothing where a craft has lives', '', '<nav-craft lives="3"></nav-craft>', 400],
    [
      'does nothing in the arcade game',
      '',
      '<asteroid-field game count="0"></asteroid-field>',
      400,
    ],
    [
      'lifts the craft in a race that asks for it',
      'click-action="place" without="frame"',
      '<nav-zone rect="0,0 9,9" finish></nav-zone>',
      600,
    ],
  ])
    it(what, async () => {
      const $ = await mount(`<nav-sim><nav-map ${attributes}></nav-map>${tags}</nav-sim>`);
      await click(...onCanvas($('nav-map'), 0.75, 0.05));
      expect($('nav-sim').sim.craft.x).to.be.closeTo(x, 3);
    });
});
