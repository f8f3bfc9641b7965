import { expect } from 'chai';
import { openEditor, pressWith } from './support/editor.js';
import {
  can,
  click,
  drag,
  keyDown,
  keyUp,
  mouseDown,
  mouseMove,
  mouseUp,
  press,
  touch,
} from './support/input.js';
import {
  cleanUpAfterEach,
  expectNear,
  frames,
  inside,
  listen,
  part,
  pointIn,
  silenceWarnings,
  until,
} from './support/page.js';

cleanUpAfterEach();

/** At this size the grid is 50, and points snap to 25. */
const world = (tags = '', attributes = '') =>
  `<nav-sim ${attributes}><nav-map edit>${tags}</nav-map></nav-sim>`;
const handlesOf = (map) => [...map.shadowRoot.querySelectorAll('.handle')];

describe('drawing', () => {
  it('writes each form as its own attribute, in short numbers', async () => {
    const { map, button, clickAt, dragAlong, choose, tags } = await openEditor(world());
    const edits = listen(map, 'nav-edit');
    await button('wall');
    await dragAlong([52, 47], [198, 53]);
    for (const point of [
      [300, 50],
      [300, 150],
      [400, 150],
      [400, 150],
    ])
      await clickAt(...point);
    await button('rect');
    await dragAlong([200, 300], [103, 252]);
    await choose('draw-as', 'Zone');
    await button('circle');
    await dragAlong([600, 200], [640, 230]);
    await choose('draw-as', 'Mark');
    await button('polygon');
    for (const point of [
      [500, 350],
      [600, 350],
      [550, 400],
      [500, 350],
    ])
      await clickAt(...point);
    await button('waypoint');
    await clickAt(700, 100);
    await button('craft');
    await clickAt(50, 400);
    expect(tags()).to.eql([
      '<nav-obstacle line="50,50 200,50">',
      '<nav-obstacle polyline="300,50 300,150 400,150">',
      '<nav-obstacle rect="100,250 100,50">',
      '<nav-zone circle="600,200 50">',
      '<nav-mark polygon="500,350 600,350 550,400">',
      '<nav-waypoint x="700" y="100">',
      '<nav-craft x="50" y="400">',
    ]);
    expect(edits.map(({ action, tags }) => [action, ...tags])).to.eql(
      [...map.children].map((tag) => ['add', tag]),
    );
    expectNear(map.sim.craft, 50, 400);
  });

  it('snaps to a corner that is off the grid, and to whole pixels when snapping is off', async () => {
    const { button, dragAlong, tags } = await openEditor(
      world('<nav-obstacle line="0,0 111.5,88"></nav-obstacle>'),
    );
    await button('wall');
    await dragAlong([114, 92], [300, 300]);
    await button('snap');
    await dragAlong([410, 110], [510, 210]);
    expect(tags()[1]).to.equal('<nav-obstacle line="111.5,88 300,300">');
    expect(tags()[2]).to.match(/line="4(09|10|11),1(09|10|11) 5(09|10|11),2(09|10|11)"/);
  });

  it('finishes a shape as the kind that it was begun as', async () => {
    const { button, clickAt, dragAlong, choose, tags } = await openEditor(world());
    await button('wall');
    await clickAt(100, 100);
    await clickAt(200, 100);
    await choose('draw-as', 'Zone');
    await button('rect');
    await clickAt(300, 300);
    await press('k');
    await clickAt(350, 350);
    await dragAlong([500, 300], [550, 350]);
    expect(tags()).to.eql([
      '<nav-obstacle line="100,100 200,100">',
      '<nav-zone rect="300,300 50,50">',
      '<nav-mark rect="500,300 50,50">',
    ]);
  });

  it('keeps a half-drawn wall when edit is turned off', async () => {
    const { map, button, clickAt, tags } = await openEditor(world());
    await button('wall');
    await clickAt(100, 100);
    await clickAt(200, 100);
    map.edit = false;
    expect(tags()).to.eql(['<nav-obstacle line="100,100 200,100">']);
  });

  it('keeps to the numbers of a world with y up', async () => {
    const { map, button, dragAlong, tags } = await openEditor(world('', 'y-axis="up"'));
    await button('rect');
    await dragAlong([100, 300], [200, 250]);
    await pressWith('Shift', 'ArrowUp');
    expect([tags(), map.sim.solidAt(150, 320)?.kind]).to.eql([
      ['<nav-obstacle rect="100,275 100,50">'],
      'polygon',
    ]);
  });
});

describe('changing', () => {
  const SHAPES = `<nav-obstacle class="a" rect="100, 100   100,50.0" label="Shed"></nav-obstacle>`;
  const TEXT = 'obstacles="line 400,50 500,50;\n  circle 600,300  50 ; point 50,400"';

  it('moves and reshapes in the attribute that a shape came from, and touches nothing else', async () => {
    const { $, map, at, dragAlong, tags } = await openEditor(world(SHAPES, TEXT));
    await dragAlong([130, 120], [150, 120], [181, 122]);
    await until(() => handlesOf(map).length === 4);
    await drag(pointIn(handlesOf(map)[2]), at([280, 150]), at([302, 149]));
    expect(tags()).to.eql(['<nav-obstacle class="a" rect="150, 100   150,50.0" label="Shed">']);
    await dragAlong([610, 310], [610, 280], [610, 260]);
    expect($('nav-sim').obstacles).to.equal(
      'line 400,50 500,50;\n  circle 600,250  50 ; point 50,400',
    );
    await press('Delete');
    expect($('nav-sim').obstacles).to.equal('line 400,50 500,50;\n  point 50,400');
  });

  it('gives a shape of obstacles, or the world’s own craft, a tag when it needs one', async () => {
    const { $, clickAt, dragAlong, type, tags } = await openEditor(world('', TEXT));
    await clickAt(450, 50);
    await type('label', 'p0');
    // Leaving the field by a press on something else keeps what was typed, for the right thing.
    await dragAlong([400, 225], [350, 225], [300, 225]);
    expect($('nav-sim').getAttribute('x')).to.equal('300');
    await type('lives', '3');
    await press('Enter');
    expect(tags()).to.eql([
      '<nav-obstacle line="400,50 500,50" label="p0">',
      '<nav-craft x="300" y="225" lives="3">',
    ]);
    expect($('nav-sim').obstacles).to.equal('circle 600,300  50 ; point 50,400');
  });

  it('refuses a bad value by name, and keeps the markup', async () => {
    const { $, clickAt, type, news, field } = await openEditor(world(SHAPES));
    const errors = listen($.box, 'nav-error');
    const before = $.box.innerHTML;
    await clickAt(150, 125);
    await type('thickness', 'fat');
    await press('Enter');
    expect([await news(), $.box.innerHTML, field('thickness').value]).to.eql([
      'Thickness cannot be “fat”.',
      before,
      '',
    ]);
    expect(errors).to.eql([]);
  });

  it('leaves a shape from a file alone, and shows a secret one', async () => {
    const svg =
      '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 800 450"><rect x="50" y="50" width="99" height="99"/></svg>';
    const { $, map, clickAt, news } = await openEditor(
      world(`<nav-obstacle src="data:image/svg+xml,${encodeURIComponent(svg)}"></nav-obstacle>
        <nav-zone secret circle="600,300 50"></nav-zone>`),
    );
    await until(() => map.sim.solidAt(99, 99));
    const before = $.box.innerHTML;
    await clickAt(99, 99);
    await press('Delete');
    expect([await news(), $.box.innerHTML]).to.eql(['Nothing is selected.', before]);
    await clickAt(600, 300);
    expect(await news()).to.equal('Selected: Circle (Zone) at 600, 300.');
  });

  it('adds and removes a corner, by keys', async () => {
    const { map, tags } = await openEditor(
      world('<nav-obstacle line="100,100 300,100"></nav-obstacle><nav-craft></nav-craft>'),
    );
    map.focus();
    for (const key of ['n', 'ArrowRight', 'ArrowDown', 'i']) await press(key);
    expect(tags()[0]).to.equal('<nav-obstacle polyline="100,100 125,125 300,100">');
    await until(() => handlesOf(map).length === 3);
    for (const key of ['Tab', 'ArrowUp']) await press(key);
    expect(tags()[0]).to.equal('<nav-obstacle polyline="100,75 125,125 300,100">');
    await press('Delete');
    expect(tags()[0]).to.equal('<nav-obstacle polyline="125,125 300,100">');
  });

  it('moves a path in obstacles, and the craft of a map that has no world tag', async () => {
    const { map, dragAlong, tags } = await openEditor(
      '<nav-map edit obstacles="path M100 100h50"></nav-map>',
    );
    await dragAlong([125, 100], [125, 150], [125, 200]);
    await dragAlong([400, 225], [450, 225], [500, 225]);
    expect([map.obstacles, tags()]).to.eql(['path M100 200h50', ['<nav-craft x="500" y="225">']]);
  });

  it('keeps the author’s own markup through a change of kind and a copy', async () => {
    const { map, clickAt, choose, button } = await openEditor(
      world(
        '<nav-obstacle rect="50,50 50,50" class="x" as="solid" harmful><!--c--></nav-obstacle>',
      ),
    );
    await clickAt(75, 75);
    await choose('kind', 'Zone');
    await button('duplicate');
    expect(map.innerHTML).to.equal(
      ['50,50', '75,75']
        .map((at) => `<nav-zone rect="${at} 50,50" class="x" harmful=""><!--c--></nav-zone>`)
        .join(''),
    );
  });

  it('gives a new door no id that a key still names', async () => {
    const { $, clickAt, choose } = await openEditor(
      world(
        `${SHAPES}<nav-zone circle="600,99 50" opens="door"></nav-zone><nav-zone circle="600,300 50"></nav-zone>`,
      ),
    );
    await clickAt(600, 300);
    await choose('opens', 'Shed');
    expect($('nav-obstacle').id).to.equal('door-2');
  });

  it('takes back a drag at Escape', async () => {
    const { $, at } = await openEditor(world(SHAPES));
    const before = $.box.innerHTML;
    await mouseMove(...at([150, 125]));
    await mouseDown();
    await mouseMove(...at([400, 225]));
    await until(() => $.box.innerHTML !== before);
    await press('Escape');
    await mouseUp();
    expect($.box.innerHTML).to.equal(before);
    expectNear($('nav-sim').sim.craft, 400, 225);
  });
});

describe('links', () => {
  beforeEach(silenceWarnings);
  const DOOR = `<nav-obstacle id="gate" label="Door" line="500,150 500,250"></nav-obstacle>
    <nav-zone label="Key" circle="100,100 50" opens="#gate"></nav-zone>`;
  const openedBy = ({ map }) => map.querySelector('nav-obstacle#gate')?.line;

  async function openWithoutDoor() {
    const editor = await openEditor(world(DOOR));
    await editor.clickAt(500, 200);
    await press('Delete');
    expect(await editor.news()).to.equal('Deleted: Door at 500, 150. Link lost: Key.');
    return editor;
  }

  it('lead to a door that is drawn again, and to no other wall', async () => {
    const editor = await openWithoutDoor();
    await editor.button('wall');
    await editor.dragAlong([500, 50], [500, 400]);
    expect(openedBy(editor)).to.equal(undefined);
    await editor.dragAlong([500, 250], [500, 150]);
    expect(openedBy(editor)).to.equal('500,250 500,150');
    expect(await editor.news()).to.contain('Link restored: Key.');
    for (let step = 0; step < 3; step++) await editor.button('undo');
    expect(openedBy(editor)).to.equal('500,150 500,250');
  });

  it('lead to a wall elsewhere that gets the door’s label, and show the gap until then', async () => {
    const editor = await openWithoutDoor();
    await editor.clickAt(100, 100);
    const list = await until(() => editor.field('opens'));
    expect(list.selectedOptions[0].text).to.equal('gate (missing)');
    await editor.button('wall');
    await editor.dragAlong([300, 50], [300, 150]);
    await editor.type('label', 'door');
    await press('Enter');
    expect(openedBy(editor)).to.equal('300,50 300,150');
  });

  it('outlast a new label, a copy and a change of kind and back', async () => {
    const editor = await openEditor(world(DOOR));
    const { map, clickAt, type, button, choose, news } = editor;
    await clickAt(500, 200);
    await type('label', 'hatch');
    await choose('kind', 'Mark');
    expect(await news()).to.contain('Link lost: Key.');
    await choose('kind', 'Obstacle');
    await button('duplicate');
    expect([openedBy(editor), map.querySelectorAll('[id]').length]).to.eql(['500,150 500,250', 1]);
    await clickAt(100, 100);
    await button('duplicate');
    expect(map.sim.view.zones.map(({ opens }) => opens)).to.eql(['gate', 'gate']);
  });

  it('lead a chaser to a chosen craft, and to one that takes its place', async () => {
    const { $, map, clickAt, choose, button, news } = await openEditor(
      world(`<nav-craft x="100" y="100"></nav-craft>
        <nav-craft label="Hare" x="300" y="300"></nav-craft>
        <nav-craft label="Dog" x="600" y="100" pilot="chase"></nav-craft>`),
    );
    const chased = () => map.sim.craftById($('[label=Dog]').chase)?.craft;
    await clickAt(600, 100);
    await choose('chase', 'Hare');
    expectNear(chased(), 300, 300);
    await clickAt(300, 300);
    await press('Delete');
    expect(await news()).to.contain('Link lost: Dog.');
    await button('craft');
    await clickAt(325, 300);
    expectNear(chased(), 325, 300);
  });
});

describe('undo and redo', () => {
  it('go through every kind of edit, to the very same markup', async () => {
    const { $, map, button, clickAt, dragAlong, choose, field, type } = await openEditor(
      world(
        '<nav-zone once circle="100,100 50" label="Key"></nav-zone>',
        'obstacles="line 600,50 600,400"',
      ),
    );
    const states = [$.box.innerHTML];
    map.addEventListener(
      'nav-edit',
      ({ detail: { action } }) => /do$/.test(action) || states.push($.box.innerHTML),
    );
    await clickAt(100, 100);
    await click(...pointIn(await until(() => field('once'))));
    await choose('opens', 'Wall');
    await type('color', 'red');
    await press('Enter');
    await button('duplicate');
    await choose('kind', 'Mark');
    await dragAlong([400, 225], [400, 300], [400, 350]);
    await clickAt(600, 100);
    await button('delete');
    expect(states).to.have.length(8);
    for (const state of states.toReversed().slice(1)) {
      await pressWith('Control', 'z');
      expect($.box.innerHTML).to.equal(state);
    }
    for (const state of states.slice(1)) {
      await button('redo');
      expect($.box.innerHTML).to.equal(state);
    }
  });

  it('outlast a time without edit', async () => {
    const { map, clickAt, button } = await openEditor(
      '<nav-map edit obstacles="circle 99,99 50"></nav-map>',
    );
    await clickAt(99, 99);
    await button('delete');
    expect(map.toMarkup()).to.equal('<nav-map></nav-map>');
    map.edit = false;
    await frames();
    map.edit = true;
    await frames(5);
    await button('undo');
    expect(map.obstacles).to.equal('circle 99,99 50');
  });

  it('do not write over what the page has changed since', async () => {
    const { $, dragAlong, button, news } = await openEditor(
      world('<nav-obstacle circle="100,100 50"></nav-obstacle>'),
    );
    await dragAlong([110, 110], [150, 110], [210, 110]);
    $('nav-obstacle').setAttribute('circle', '9,9 9');
    await button('undo');
    expect([await news(), $('nav-obstacle').circle]).to.eql([
      'The markup has changed since, so that step is gone.',
      '9,9 9',
    ]);
  });
});

describe('a trial', () => {
  it('runs the world, changes nothing in the markup, and ends at the start', async () => {
    const { $, map, button } = await openEditor(
      world(`<nav-craft x="100" y="225" heading="90"></nav-craft>
        <nav-craft x="9" y="9" heading="90" speed="50" handling="drift"></nav-craft>
        <nav-zone circle="140,225 20" once></nav-zone>`),
    );
    const [before, edits] = [$.box.innerHTML, listen(map, 'nav-edit')];
    await frames(5);
    expect([map.sim.time, $('nav-sim').paused]).to.eql([0, false]);
    await button('try');
    await keyDown('ArrowUp');
    await until(() => !map.sim.view.zones.length);
    await keyUp('ArrowUp');
    await press('p');
    expect([$('nav-sim').paused, map.toMarkup().includes('paused')]).to.eql([true, false]);
    await press('Escape');
    await frames(5);
    expect([$.box.innerHTML, edits, map.sim.view.zones.length, map.sim.time]).to.eql([
      before,
      [],
      1,
      0,
    ]);
    map.edit = false;
    await until(() => map.sim.time > 0 && !part(map, 'toolbar'));
  });
});

describe('a finger', () => {
  it('draws and moves, and two of them zoom and draw nothing', async function () {
    if (!can.touch) this.skip();
    const { at, button, tags } = await openEditor(world());
    const finger = (point, id = 0) => ({ x: at(point)[0], y: at(point)[1], id });
    const swipe = async (from, ...path) => {
      await touch('start', [finger(from)]);
      for (const point of path) await touch('move', [finger(point)]);
      await touch('end');
    };
    await button('rect');
    await swipe([100, 100], [150, 200], [300, 300]);
    await button('select');
    await swipe([200, 200], [200, 250], [200, 300]);
    await button('circle');
    const [scale, apart] = [() => at([1, 0])[0] - at([0, 0])[0], finger([700, 200], 1)];
    const before = scale();
    await touch('start', [finger([500, 200]), finger([600, 200], 1)]);
    await touch('move', [apart]);
    await touch('end');
    expect(tags()).to.eql(['<nav-obstacle rect="100,200 200,200">']);
    expect(scale() / before).to.be.closeTo(2, 0.1);
  });
});

describe('a picture to trace', () => {
  async function chooseFile(map, content, name, type) {
    const files = new DataTransfer();
    files.items.add(new File([content], name, { type }));
    Object.assign(inside(map, '[type=file]'), { files: files.files }).dispatchEvent(
      new Event('change'),
    );
  }

  it('becomes a mark that fits the world, and anything else is refused by name', async () => {
    const { $, map } = await openEditor(world());
    await chooseFile(map, 'no', 'plan.png', 'image/png');
    await until(() => inside(map, '.news').textContent === 'plan.png is not a picture.');
    await chooseFile(
      map,
      '<svg xmlns="http://www.w3.org/2000/svg" width="20" height="20"/>',
      'plan.svg',
      'image/svg+xml',
    );
    const mark = await until(() => $('nav-mark'));
    expect([mark.rect, mark.image.split(',')[0]]).to.eql([
      '175,0 450,450',
      'data:image/svg+xml;base64',
    ]);
  });
});
