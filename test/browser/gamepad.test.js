import { expect } from 'chai';
import { cleanUpAfterEach, frames, mount, spy, until } from './support/page.js';

cleanUpAfterEach();

// Browsers cannot be given a real gamepad, so the list that they report is replaced.
function plugIn() {
  const pad = {
    mapping: 'standard',
    axes: [0, 0],
    buttons: Array.from({ length: 16 }, () => ({ value: 0 })),
  };
  const pads = [null, pad];
  const polls = spy(navigator, 'getGamepads', () => pads);
  dispatchEvent(new Event('gamepadconnected'));
  return { pad, pads, polls };
}

describe('a gamepad', () => {
  it('steers by stick and buttons, outside a dead zone', async () => {
    const map = (await mount('<nav-map></nav-map>'))('nav-map');
    map.focus();
    const { pad } = plugIn();
    pad.axes = [0.15, -0.1];
    await frames(5);
    expect(map.sim.controls).to.include({ thrust: 0, turn: 0 });
    pad.axes = [0.6, -1];
    await until(() => map.sim.controls.thrust === 1);
    expect(map.sim.controls.turn).to.be.closeTo(0.5, 1e-9);
    pad.axes = [0, 0];
    pad.buttons[14].value = 1;
    await until(() => map.sim.controls.turn === -1 && !map.sim.controls.thrust);
  });

  it('gives no input from a resting trigger, or from a device with no standard mapping', async () => {
    const map = (await mount('<nav-map></nav-map>'))('nav-map');
    map.focus();
    const { pad, pads } = plugIn();
    pad.buttons[7].value = 0.02;
    pads[0] = { mapping: '', axes: [-1, -1], buttons: [] };
    await frames(5);
    expect(map.sim.controls).to.include({ thrust: 0, turn: 0 });
  });

  it('is polled only while it is connected and the world has focus', async () => {
    const map = (await mount('<nav-map></nav-map>'))('nav-map');
    const { pads, polls } = plugIn();
    const isPolled = async () => {
      await frames();
      const before = polls.length;
      await frames(5);
      return polls.length > before;
    };
    expect(await isPolled()).to.equal(false);
    map.focus();
    expect(await isPolled()).to.equal(true);
    pads.pop();
    expect(await isPolled()).to.equal(false);
  });

  it('starts, fires in and pauses the game', async () => {
    const field = (await mount('<asteroid-field game></asteroid-field>'))('asteroid-field');
    field.focus();
    const { pad } = plugIn();
    pad.buttons[0].value = 1;
    await until(() => field.arcade.shots.length);
    pad.buttons[9].value = 1;
    await until(() => field.arcade.status.scene === 'pause');
  });
});
