import { expect } from 'chai';
import { openEditor } from './support/editor.js';
import {
  browserName,
  can,
  click,
  emulateTouch,
  keyDown,
  keyUp,
  press,
  touch,
} from './support/input.js';
import {
  afterTest,
  cleanUpAfterEach,
  frames,
  listen,
  MAGENTA,
  mount,
  part,
  picture,
  pixelsOf,
  pointIn,
  silenceWarnings,
  sleep,
  spy,
  until,
} from './support/page.js';
import { fakeSoundDevice } from './support/sound-device.js';

cleanUpAfterEach();

const run = (sim, steps) => Array.from({ length: steps }, () => sim.step());
const textOf = (tag, name) => part(tag, name)?.textContent.trim().replace(/\s+/g, ' ');
const pressButton = async (tag, name) => click(...pointIn(await until(() => part(tag, name))));

describe('levels', () => {
  const KEY = 'long-way-home';
  const game = (attributes = '') => `<nav-sim ${attributes}>
    <asteroid-field game waves="1"></asteroid-field>
    <nav-level label="The belt">
      <nav-asteroid x="100" y="100" heading="120"></nav-asteroid><p>First</p>
    </nav-level>
    <nav-level label="The gate">
      <nav-craft x="700" y="80" max-speed="60" pilot="chase" harmful fires="2" score="200"></nav-craft>
      <nav-zone rect="740,190 50,70" finish></nav-zone><p id="second">Second</p>
    </nav-level>
  </nav-sim>`;
  afterEach(() => localStorage.removeItem(KEY));

  /** Loses a life to the asteroid, shoots its fragments and waits out the next level's label. */
  function clearBelt({ sim, game }) {
    game.start();
    run(sim, 120);
    sim.setPose({ x: sim.view.asteroids[0].x, y: sim.view.asteroids[0].y });
    run(sim, 80);
    sim.setControls({ fire: true });
    for (let i = 0; i < 2000 && game.status.level === 1; i++) {
      const [{ x, y, vx, vy }] = sim.view.asteroids;
      sim.setPose({ x: x + vx / 8 - 60, y: y + vy / 8, heading: 90 });
      sim.step();
    }
    sim.setControls({ fire: false });
  }

  it('follow each other with their labels, and carry score and lives', async () => {
    const $ = await mount(game('paused'));
    const [tag, field] = [$('nav-sim'), $('asteroid-field')];
    const { sim } = tag;
    const [heard, own] = [listen(tag, 'nav-level'), listen($('nav-level + *'), 'nav-level')];
    const contents = () => [sim.view.asteroids.length, sim.fleet.length, sim.view.zones.length];
    expect([contents(), $('#second').checkVisibility()]).to.eql([[1, 1, 0], false]);
    clearBelt(tag);
    expect(tag.game.status).to.include({ scene: 'level', level: 2, score: 100, lives: 2 });
    await until(() => textOf(field, 'title') === 'The gate' && $('#second').checkVisibility());
    run(sim, 130);
    expect([contents(), sim.craft.x, tag.game.status.scene]).to.eql([[0, 2, 1], 400, 'play']);
    sim.moveBy(360, 0);
    expect(tag.game.status).to.include({ scene: 'won', score: 100, lives: 2 });
    const gate = { index: 1, label: 'The gate' };
    expect([heard, own]).to.eql([[{ index: 0, label: 'The belt' }, gate], [gate]]);
    sim.reset();
    expect([contents(), tag.game.status.level, tag.game.status.score]).to.eql([[1, 1, 0], 1, 0]);
  });

  it('go on after a loss from the one that was reached, or from the first', async () => {
    const $ = await mount(game());
    const [tag, field] = [$('nav-sim'), $('asteroid-field')];
    for (const [button, level] of [
      ['start', 2],
      ['other-start', 1],
    ]) {
      clearBelt(tag);
      for (let i = 0; i < 5000 && tag.game.status.lives; i++) tag.sim.step();
      await until(() => textOf(field, 'start') === 'Go on from level 2');
      await pressButton(field, button);
      expect(tag.game.status).to.include({ scene: 'play', level, score: 0, lives: 3 });
    }
  });

  it('are in a snapshot, and a damaged one leaves the level as it was', async () => {
    const tag = (await mount(game('paused')))('nav-sim');
    const { sim } = tag;
    clearBelt(tag);
    run(sim, 270);
    const saved = sim.snapshot();
    run(sim, 200);
    const later = sim.snapshot();
    tag.game.start();
    run(sim, 50);
    const first = sim.snapshot();
    expect(() => sim.restore({ ...saved, zones: 7 })).to.throw('snapshot.zones');
    const lasting = ({ game, craft, asteroids, fleet }) => ({
      game,
      craft,
      asteroids,
      others: fleet.map(({ craft }) => craft),
    });
    expect(lasting(sim.snapshot())).to.eql(lasting(first));
    sim.restore(saved);
    run(sim, 200);
    expect(lasting(sim.snapshot())).to.eql(lasting(later));
  });

  it('have their files before they open, each fetched once', async () => {
    const fetches = spy(window, 'fetch');
    const $ = await mount(`<nav-sim><nav-map></nav-map>
      <nav-level><nav-zone line="410,0 410,450" finish></nav-zone></nav-level>
      <nav-level><nav-obstacle src="/demo/floor-plan.svg"></nav-obstacle></nav-level></nav-sim>`);
    const [{ sim, game }, loads] = [$('nav-sim'), listen($('nav-obstacle'), 'nav-load')];
    await until(() => $('nav-obstacle').addOns.get('level'));
    expect([sim.view.walls, sim.settings.width, loads]).to.eql([[], 800, []]);
    sim.moveBy(20, 0);
    expect(game.status.level).to.equal(2);
    expect(sim.view.walls).not.to.eql([]);
    await until(() => loads.length);
    game.start();
    expect([sim.view.walls, sim.settings.width, fetches.length]).to.eql([[], 800, 1]);
  });

  it('that are added or removed during play leave the game where it is', async () => {
    const $ = await mount(game('paused'));
    const tag = $('nav-sim');
    clearBelt(tag);
    $('nav-level').remove();
    tag.insertAdjacentHTML('beforeend', '<nav-level></nav-level>');
    await frames();
    expect([tag.game.status.level, tag.game.status.score, tag.sim.fleet.length]).to.eql([
      1, 100, 2,
    ]);
    expect(tag.toMarkup().match(/<nav-level/g)).to.have.length(2);
  });

  it('give the same player a start of their own, and say when nothing wins one', async () => {
    silenceWarnings();
    const $ =
      await mount(`<nav-sim><nav-craft id="me" x="120" y="200" lives="3"></nav-craft><nav-map></nav-map>
      <nav-level><nav-waypoint x="200" y="200"></nav-waypoint></nav-level>
      <nav-level><nav-craft main y="50"></nav-craft></nav-level></nav-sim>`);
    const [{ sim, game }, errors] = [$('nav-sim'), listen(document, 'nav-error')];
    const players = () => sim.fleet.map(({ id, lives, craft }) => [id, lives, craft.x, craft.y]);
    const [first, levels] = [sim.snapshot(), listen($('nav-sim'), 'nav-level')];
    sim.moveBy(80, 0);
    expect(players()).to.eql([['me', 3, 120, 50]]);
    $('nav-map').focus();
    for (const scene of ['pause', 'play']) {
      await press('p');
      expect(game.status.scene).to.equal(scene);
    }
    await until(() => errors[0]?.message.includes('nothing wins this level'));
    sim.restore(first);
    expect([players(), levels.map(({ index }) => index)]).to.eql([
      [['me', 3, 120, 200]],
      [0, 1, 0],
    ]);
  });

  it('are drawn in the editor one at a time, and tried from there', async () => {
    const { map, button, clickAt, choose } = await openEditor(`<nav-sim><nav-map edit></nav-map>
      <nav-level label="One"><nav-obstacle line="9,9 9,99"></nav-obstacle></nav-level></nav-sim>`);
    const namesIn = () =>
      [...document.querySelectorAll('nav-level')].map((level) =>
        [...level.children].map(({ localName }) => localName),
      );
    await button('add-level');
    await button('waypoint');
    await clickAt(200, 200);
    await button('try');
    expect([map.contest.status.level, map.sim.view.walls.length, map.sim.waypoints.length]).to.eql([
      2, 0, 1,
    ]);
    await button('try');
    await choose('level', 'One');
    await button('craft');
    await clickAt(300, 300);
    expect(namesIn()).to.eql([['nav-obstacle', 'nav-craft'], ['nav-waypoint']]);
    for (let i = 0; i < 3; i++) await button('undo');
    expect(namesIn()).to.eql([['nav-obstacle']]);
  });

  describe('with storage-key', () => {
    const keyed = game(`storage-key="${KEY}" paused`);

    it('keep the best score and the level for another visit, and without it nothing', async () => {
      const writes = spy(Storage.prototype, 'setItem');
      clearBelt((await mount(game()))('nav-sim'));
      expect(writes).to.eql([]);
      clearBelt((await mount(keyed))('nav-sim'));
      expect(JSON.parse(localStorage[KEY])).to.eql({ version: 1, best: 100, level: 2 });
      for (const old of document.querySelectorAll('nav-sim')) old.remove();
      const $ = await mount(keyed);
      await until(() => textOf($('asteroid-field'), 'text')?.includes('Best 100.'));
      await pressButton($('asteroid-field'), 'other-start');
      expect($('nav-sim').game.status).to.include({ scene: 'play', level: 2 });
    });

    const refuse = () => {
      throw new DOMException('No');
    };
    for (const [name, spoil, stored] of [
      ['full', () => spy(Storage.prototype, 'setItem', refuse), undefined],
      [
        'forbidden',
        () => ['getItem', 'setItem'].map((call) => spy(Storage.prototype, call, refuse)),
        undefined,
      ],
      [
        'damaged',
        () => (localStorage[KEY] = '{"version":1,"best":"x","level":-3}'),
        '{"version":1,"best":100,"level":2}',
      ],
      ['cut short', () => (localStorage[KEY] = '{"vers'), '{"version":1,"best":100,"level":2}'],
      ['a later release’s', () => (localStorage[KEY] = '{"version":2}'), '{"version":2}'],
    ])
      it(`lose nothing on screen to storage that is ${name}`, async () => {
        spoil();
        const $ = await mount(keyed);
        clearBelt($('nav-sim'));
        $('nav-sim').sim.reset();
        await until(() => textOf($('asteroid-field'), 'text')?.includes('Best 100.'));
        expect([textOf($('asteroid-field'), 'other-start'), localStorage[KEY]]).to.eql([
          'Go on from level 2',
          stored,
        ]);
      });
  });
});

describe('a race', () => {
  const race = (more = '', inMap = '') =>
    mount(`<nav-sim handling="walk">
    <nav-craft label="Blue" color="#f0f" x="100" y="100" lives="1"></nav-craft>
    <nav-zone line="300,0 300,450" finish></nav-zone><nav-map>${inMap}</nav-map>${more}</nav-sim>`);
  const SECOND =
    '<nav-craft id="gold" label="Gold" color="#f0f" x="100" y="300" key-set="wasd"></nav-craft>';

  it('is not timed, nor run by its rivals, until Run is pressed', async () => {
    const $ = await race(
      '<nav-craft x="99" y="200" handling="drift" speed="50"></nav-craft><nav-controls rate="8" time-limit="0.2"></nav-controls>',
    );
    const { sim, game } = $('nav-sim');
    await frames(20);
    expect([game.status.scene, sim.time, sim.fleet[1].craft.y]).to.eql(['title', 0, 200]);
    await pressButton($('nav-controls'), 'run');
    await until(() => game.status.scene === 'game-over');
    expect(sim.time).to.equal(0.2);
  });

  it('says who won, beside what the page has put in its card', async () => {
    const $ = await race(SECOND, '<h2 slot="won">Out</h2>');
    $('nav-map').style.width = '320px';
    for (const craft of $('nav-sim').sim.fleet.toReversed()) craft.moveBy(250, 0);
    await until(
      () =>
        /^Gold: place 1.*Blue: place 2/.test(textOf($('nav-map'), 'status')) &&
        part($('nav-map'), 'card'),
    );
    expect(part($('nav-map'), 'status').checkVisibility()).to.equal(true);
  });

  it('draws each player alike', async () => {
    const pixels = pixelsOf((await race(SECOND))('nav-map'), MAGENTA);
    const upper = pixels.filter(({ y }) => y < 0.45).length;
    expect(upper)
      .to.be.above(20)
      .and.closeTo(pixels.length - upper, 2);
  });

  it('pauses when the window loses focus', async () => {
    const $ = await race();
    await pressButton($('nav-map'), 'start');
    dispatchEvent(new Event('blur'));
    const { time } = $('nav-sim').sim;
    await frames(10);
    expect([$('nav-sim').game.status.scene, $('nav-sim').sim.time]).to.eql(['pause', time]);
    await pressButton($('nav-map'), 'start');
    await until(() => $('nav-sim').sim.time > time);
  });

  it('takes the arrows back once a rate is chosen', async () => {
    const $ = await race('<nav-controls></nav-controls>');
    const list = part($('nav-controls'), 'rate');
    list.focus();
    list.value = '2';
    list.dispatchEvent(new Event('change'));
    await keyDown('ArrowDown');
    await until(() => $('nav-sim').sim.craft.y > 105);
    expect($('nav-controls').rate).to.equal(2);
  });

  it('gives each player a trigger, once there is something to shoot', async () => {
    const $ = await race(`${SECOND}<nav-craft x="700" y="400" score="1"></nav-craft>`);
    const { sim } = $('nav-sim');
    await pressButton($('nav-map'), 'start');
    for (const [key, owner] of [
      ['f', 'gold'],
      ['Space', undefined],
      ['.', undefined],
    ]) {
      await keyDown(key);
      const shot = await until(() => sim.snapshot().game.shots[0]);
      await keyUp(key);
      expect(shot.craftId).to.equal(owner);
      run(sim, 60);
    }
  });

  it('sounds a pickup, a door and its ending', async () => {
    if (browserName === 'firefox') fakeSoundDevice(() => 'running');
    const tones = spy(BaseAudioContext.prototype, 'createOscillator');
    const $ = await race(`<nav-obstacle id="door" line="9,9 9,99"></nav-obstacle>
      <nav-zone circle="130,100 5" once></nav-zone><nav-zone circle="160,100 5" opens="door"></nav-zone>`);
    $('nav-map').sound = true;
    await pressButton($('nav-map'), 'start');
    await until(() => $('nav-map').addOns.get('context'));
    const counts = [10, 20, 30, 200].map((dx) => ($('nav-sim').sim.moveBy(dx, 0), tones.length));
    expect(counts).to.eql([0, 1, 2, 3]);
  });
});

it('a wall, a door, a key, a prize and a finish all look different with no colours', async () => {
  const pictures = [];
  for (const [tag, attributes] of [
    ['obstacle', ''],
    ['obstacle', 'id="door"'],
    ['zone', 'once opens="far"'],
    ['zone', 'once'],
    ['zone', 'once finish'],
  ]) {
    const $ =
      await mount(`<nav-sim><nav-map readonly></nav-map><nav-${tag} ${attributes} rect="100,100 60,60"></nav-${tag}>
      <nav-obstacle secret id="far" point="9,9"></nav-obstacle><nav-obstacle secret id="door" point="9,19"></nav-obstacle>
      <nav-zone secret opens="door" point="9,29"></nav-zone></nav-sim>`);
    pictures.push(picture($('nav-map')));
    $('nav-sim').remove();
  }
  expect(new Set(pictures).size).to.equal(5);
});

for (const resting of [0, 400])
  it(`a finger that has rested on Fire for ${resting} ms does not end a pause by lifting`, async function () {
    if (!can.emulateTouch) this.skip();
    await emulateTouch(true);
    afterTest(() => emulateTouch(false));
    const field = (await mount('<asteroid-field game harmless></asteroid-field>'))(
      'asteroid-field',
    );
    field.arcade.start();
    const [x, y] = pointIn(
      await until(() => part(field, 'fire')?.offsetWidth && part(field, 'fire')),
    );
    await touch('start', [{ x, y }]);
    await sleep(resting);
    dispatchEvent(new Event('blur'));
    await sleep(300);
    await touch('end');
    await frames(20);
    expect(field.arcade.status.scene).to.equal('pause');
  });
