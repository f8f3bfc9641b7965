import { describe, expect, it } from 'vitest';
import { randomCalls, Subject } from './support/random-calls.js';
import { seeded } from './support/seeded.js';

// @module-tag sweep

const SEEDS = Array.from({ length: Number(process.env.SEEDS ?? 12) }, (_, i) => i + 1);
const CALLS = 200;

/** An event names an obstacle as it was when its pair began, which a new world cannot know. */
const byId = (key, value) => (key === 'obstacle' ? value.id : value);
const textOf = ({ sim, heard }) => JSON.stringify([sim.snapshot(), sim.contacts, heard], byId);

/** Follows events as a page would, and throws at one that has no partner. */
function watchPairs(sim) {
  const open = { collision: undefined, contacts: new Set(), faults: [] };
  const check = (isPaired, type) => isPaired || open.faults.push(type);
  sim.on('collision-start', ({ obstacle }) => {
    check(!open.collision, 'start');
    open.collision = obstacle;
  });
  sim.on('collision-end', ({ obstacle }) => {
    check(open.collision === obstacle, 'end');
    open.collision = undefined;
  });
  sim.on('contact-enter', ({ obstacle }) => {
    check(!open.contacts.has(obstacle), 'enter');
    open.contacts.add(obstacle);
  });
  sim.on('contact-leave', ({ obstacle }) => check(open.contacts.delete(obstacle), 'leave'));
  return open;
}

describe.each(SEEDS)('over random calls (seed %d)', (seed) => {
  it('extra reads change nothing', () => {
    const [read, unread] = [new Subject(), new Subject()];
    for (const call of randomCalls(seed, CALLS)) {
      read.readEverything();
      for (const subject of [read, unread]) call(subject);
    }
    expect(textOf(read)).toBe(textOf(unread));
  });

  it('every start has its end, and the events agree with the world, through restores too', () => {
    const [subject, random] = [new Subject(), seeded(seed)];
    const { sim } = subject;
    const open = watchPairs(sim);
    let [saved, savedWith] = [sim.snapshot(), {}];
    for (const call of randomCalls(seed, CALLS)) {
      call(subject);
      if (random() < 0.1) [saved, savedWith] = [sim.snapshot(), { ...subject }];
      const fits = savedWith.game === subject.game && savedWith.field === subject.field;
      if (random() < 0.1 && fits) sim.restore(saved);

      const { x, y, colliding } = sim.craft;
      const { started, craft } = sim.view;
      const inRange = craft.located ? sim.within(x, y, sim.settings.radarRange) : [];
      expect(sim.contacts).toEqual(inRange);
      expect(!!open.collision).toBe(started && colliding);
      if (craft.steerable) expect(open.contacts.size).toBe(started ? inRange.length : 0);
    }
    for (const part of [subject.game, subject.field, ...subject.groups]) part?.remove();
    sim.step();
    expect(open).toEqual({ collision: undefined, contacts: new Set(), faults: [] });
  });

  it('a snapshot continues bit for bit in a world that was built again', () => {
    const original = new Subject();
    const calls = randomCalls(seed, CALLS);
    // The first stretch is short, to catch a world that has not started.
    for (const length of [2, 3, 15, ...Array(9).fill(20)]) {
      const copy = original.rebuilt();
      copy.sim.restore(JSON.parse(JSON.stringify(original.sim.snapshot())));
      const stretch = calls.splice(0, length);
      for (const subject of [original, copy]) {
        subject.heard.length = 0;
        for (const call of stretch) call(subject);
      }
      expect(textOf(copy)).toBe(textOf(original));
    }
  });
});
