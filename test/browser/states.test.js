import { expect } from 'chai';
import { cleanUpAfterEach, frames, mount } from './support/page.js';

cleanUpAfterEach();

it('a custom state ends, though garbage was collected while it held', async () => {
  const world = (await mount('<nav-sim paused></nav-sim>'))('nav-sim');
  await frames();
  expect(world.matches(':state(paused)')).to.equal(true);
  // WebKit cannot be told to collect, so it is given cause.
  for (let round = 0; round < 20; round++) {
    Array.from({ length: 200_000 }, (_, i) => ({ i }));
    new ArrayBuffer(50_000_000);
    await frames(1);
  }
  world.paused = false;
  await frames();
  expect(world.matches(':state(paused)')).to.equal(false);
}).timeout(30_000);
