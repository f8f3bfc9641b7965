import { expect } from 'chai';
import { can, click, emulateTouch, touch } from './support/input.js';
import { takeOverTime } from './support/manual-time.js';
import {
  afterTest,
  canvasOf,
  cleanUpAfterEach,
  frames,
  mount,
  onCanvas,
  part,
  pointIn,
  until,
} from './support/page.js';

cleanUpAfterEach();

const TALL = '<div style="height:3000px"></div>';
const finger = ([x, y], id = 0) => ({ x, y, id });
const boxOf = (element) => element.getBoundingClientRect();
const sizeOf = (element) => [element.offsetWidth, element.offsetHeight];

async function tap(point) {
  await touch('start', [finger(point)]);
  await touch('end');
}

/** Moves some fingers upwards together. They stay down. */
async function moveUp(points, pixels) {
  for (let done = 10; done <= pixels; done += 10)
    await touch(
      'move',
      points.map(([x, y], id) => finger([x, y - done], id)),
    );
}

describe('on a touch screen', () => {
  beforeEach(async function () {
    if (!can.emulateTouch) this.skip();
    await emulateTouch(true);
    afterTest(() => emulateTouch(false));
  });

  describe('a small box of a fixed size', () => {
    for (const name of ['nav-map', 'radar-compass', 'asteroid-field']) {
      for (const [style, size] of [
        ['width:140px;height:140px', [140, 140]],
        ['width:200px;aspect-ratio:1', [200, 200]],
        ['width:240px;height:135px', [240, 135]],
      ]) {
        it(`is all picture, and gives buttons beneath on a tap: ${name} with ${style}`, async () => {
          const tag = (await mount(`<${name} style="${style}"></${name}><p>Text</p>`))(name);
          await until(() => `${sizeOf(canvasOf(tag))}` === `${size}`);
          expect(boxOf(part(tag, 'ahead')).height).to.equal(0);
          await tap(onCanvas(tag, 0.5, 0.4));
          await until(() => boxOf(part(tag, 'ahead')).top >= boxOf(tag).bottom);
          await touch('start', [finger(pointIn(part(tag, 'ahead')))]);
          await until(() => tag.sim.controls.thrust === 1);
          expect([sizeOf(tag), sizeOf(canvasOf(tag))]).to.eql([size, size]);
        });
      }
    }

    it('can be steered at the foot of the window', async () => {
      const style = 'position:fixed;bottom:0;width:140px;height:140px';
      const map = (await mount(`<nav-map style="${style}"></nav-map>`))('nav-map');
      await until(() => canvasOf(map).offsetHeight === 140);
      await tap(onCanvas(map, 0.5, 0.4));
      await until(() => part(map, 'ahead').offsetHeight);
      await touch('start', [finger(pointIn(part(map, 'ahead')))]);
      await until(() => map.sim.controls.thrust === 1);
    });

    it('keeps its buttons inside if the page asks', async () => {
      const map = (
        await mount(`<style>nav-map::part(controls){position:static}</style>
        <nav-map style="width:140px;height:140px"></nav-map>`)
      )('nav-map');
      await frames();
      expect(boxOf(part(map, 'ahead')).bottom).to.be.within(
        boxOf(map).top + 100,
        boxOf(map).bottom,
      );
    });

    it('has its buttons back when its height is free, or large', async () => {
      const map = (await mount('<nav-map style="width:140px;height:140px"></nav-map>'))('nav-map');
      for (const height of ['', '400px']) {
        map.style.height = '140px';
        await until(() => !part(map, 'ahead').offsetHeight);
        map.style.height = height;
        await until(() => part(map, 'ahead').offsetHeight);
        expect(boxOf(part(map, 'ahead')).bottom).to.be.at.most(boxOf(map).bottom);
      }
    });
  });

  describe('a finger on a button', () => {
    for (const name of ['ahead', 'left']) {
      it(`scrolls the page from ${name}, and the craft stays`, async () => {
        const map = (await mount(`<nav-map></nav-map>${TALL}`))('nav-map');
        const pass = takeOverTime();
        const from = pointIn(part(map, name));
        await touch('start', [finger(from)]);
        await moveUp([from], 60);
        await pass(500);
        expect(scrollY).to.be.above(20);
        await touch('end');
        expect(map.sim.craft).to.include({ x: 400, y: 225, heading: 0 });
      });
    }

    it('steers once it has rested, and may then stray', async () => {
      const map = (await mount(`<nav-map></nav-map>${TALL}`))('nav-map');
      const from = pointIn(part(map, 'ahead'));
      await touch('start', [finger(from)]);
      await until(() => map.sim.controls.thrust === 1);
      await moveUp([from], 60);
      expect([scrollY, map.sim.controls.thrust]).to.eql([0, 1]);
      await touch('end');
      await until(() => !map.sim.controls.thrust);
    });

    it('steers by a quick tap, and then by the next press with no wait', async () => {
      const map = (await mount('<nav-map></nav-map>'))('nav-map');
      const pass = takeOverTime();
      await tap(pointIn(part(map, 'right')));
      await pass(200);
      expect(map.sim.craft.heading).to.be.above(0);
      expect(map.sim.controls.turn).to.equal(0);
      await touch('start', [finger(pointIn(part(map, 'ahead')))]);
      expect(map.sim.controls.thrust).to.equal(1);
    });

    it('acts with no wait in a game', async () => {
      const field = (await mount('<asteroid-field game></asteroid-field>'))('asteroid-field');
      field.arcade.start();
      await frames();
      takeOverTime();
      await touch('start', [finger(pointIn(part(field, 'left')))]);
      expect(field.sim.controls.turn).to.equal(-1);
    });
  });

  for (const camera of ['follow', 'free']) {
    it(`two fingers pan a chart upwards with camera="${camera}"`, async () => {
      const map = (await mount(`<nav-map camera="${camera}"></nav-map>${TALL}`))('nav-map');
      const before = map.toClient(400, 225);
      const fingers = [onCanvas(map, 0.2, 0.9), onCanvas(map, 0.4, 0.9)];
      await touch('start', fingers.map(finger));
      await moveUp(fingers, 80);
      await touch('end');
      const after = map.toClient(400, 225);
      expect(after.y - before.y).to.be.closeTo(-80, 5);
      expect([scrollY, map.sim.craft.y]).to.eql([0, 225]);
    });
  }

  describe('restart', () => {
    const GAMES = {
      race: '<nav-map><nav-zone finish rect="700,10 50,50"></nav-zone></nav-map>',
      dive: '<nav-map blind><nav-waypoint x="700" y="40"></nav-waypoint></nav-map>',
    };
    async function underWay(markup) {
      const map = (await mount(`<nav-sim>${markup}</nav-sim>`))('nav-map');
      (map.dive ?? map.contest).start();
      map.sim.moveBy(-100, 0);
      await until(() => part(map, 'restart'));
      return map;
    }

    it('takes a second tap on the transport controls too', async () => {
      const map = await underWay(`<nav-controls></nav-controls>${GAMES.race}`);
      const controls = map.previousElementSibling;
      await frames();
      await tap(pointIn(part(controls, 'restart')));
      expect(map.sim.craft.x).to.equal(300);
      await tap(pointIn(part(controls, 'confirm')));
      await until(() => map.sim.craft.x === 400);
    });

    for (const [game, markup] of Object.entries(GAMES)) {
      it(`of a ${game} outlasts slips, alone or beside another finger`, async () => {
        const map = await underWay(markup);
        const restart = pointIn(part(map, 'restart'));
        await tap(restart);
        await tap(restart);
        await touch('start', [finger(pointIn(part(map, 'left'))), finger(restart, 1)]);
        await touch('end', [{ id: 1 }]);
        await touch('end');
        await tap(pointIn(part(map, 'left')));
        expect(map.sim.craft.x).to.equal(300);
        expect(part(map, 'confirm').offsetHeight).to.equal(0);
      });

      it(`of a ${game} takes a second tap elsewhere, or one click`, async () => {
        const map = await underWay(markup);
        await tap(pointIn(part(map, 'restart')));
        await tap(pointIn(part(map, 'confirm')));
        await until(() => map.sim.craft.x === 400);
        map.sim.moveBy(-100, 0);
        await click(...pointIn(part(map, 'restart')));
        await until(() => map.sim.craft.x === 400);
      });
    }
  });
});
