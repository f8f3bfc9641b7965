import { Simulation } from 'navdeck/core';
import { stepContender } from './contenders.js';
import { crowdPeers } from './crowd-peers.js';
import { disagree, figure, standings, table, whole } from './report.js';
import { pen } from './scenes.js';
import { interleave, median, race } from './timing.js';

/** So few steps that a craft which has been turned has seldom gone on to turn another. */
const OPENING_STEPS = 10;
const SETTLING_STEPS = 200;

/** The peers have no radar, so for the race its range is 0. */
function navdeck({ shapes, craft, radius, speed }, radarRange = 0) {
  const settings = { edges: 'open', walls: 'bounce', radius, maxSpeed: speed, radarRange };
  const sim = new Simulation(settings);
  sim.addObstacles(shapes);
  // A radar that nobody listens to is not worked out.
  if (radarRange) sim.on('contact-enter', () => {});
  const [first, ...rest] = craft.map(({ x, y, heading }) => ({ x, y, heading, speed }));
  sim.fleet[0].configure(first);
  for (const options of rest) sim.addCraft(options);
  const { fleet } = sim;
  for (const handle of fleet) handle.setControls({ thrust: 1 });
  const places = () => fleet.map(({ craft: { x, y } }) => ({ x, y }));
  return { library: 'navdeck', step: () => sim.step(), places };
}

const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

/** Runs a world from its start. Tells which craft are turned early on, and how it goes on later. */
function conduct({ step, places }, { craft, side }) {
  for (let i = 0; i < OPENING_STEPS; i++) step();
  const seconds = OPENING_STEPS / 60;
  const unturned = craft.map(({ x, y, vx, vy }) => ({ x: x + vx * seconds, y: y + vy * seconds }));
  const turned = places().map((place, i) => distance(place, unturned[i]) > 0.01);
  for (let i = 0; i < SETTLING_STEPS; i++) step();
  const before = places();
  step();
  const after = places();
  const speed = after.reduce((sum, place, i) => sum + 60 * distance(place, before[i]), 0);
  const escaped = after.filter(({ x, y }) => !(Math.min(x, y) > 0 && Math.max(x, y) < side));
  return { turned, speed: speed / craft.length, escaped: escaped.length };
}

/** Their ways part after a bounce, and a peer that does not sweep notices one a step late. */
function checkSameWork(ours, peers, scene) {
  const expected = conduct(ours, scene);
  for (const peer of peers) {
    const { turned, speed, escaped } = conduct(peer, scene);
    const name = `${peer.library} (${peer.tuning})`;
    const either = turned.filter((is, i) => is || expected.turned[i]).length;
    const both = turned.filter((is, i) => is && expected.turned[i]).length;
    if (!(both / either >= 0.75))
      disagree(`of ${either} craft that navdeck or ${name} turned, both turned ${both}`);
    if (!(Math.abs(speed / expected.speed - 1) < 0.25))
      disagree(`the mean speed is ${expected.speed} in navdeck, and ${speed} in ${name}`);
    if (escaped || expected.escaped)
      disagree(`${expected.escaped} craft left the pen in navdeck, and ${escaped} in ${name}`);
  }
}

function contest(count) {
  const scene = pen(count);
  const [ours, peers] = [navdeck(scene), crowdPeers(scene)];
  checkSameWork(ours, peers, scene);
  const results = race(stepContender(ours), peers.map(stepContender));
  return standings(`step, ${whole(count)} craft among walls`, results, { unit: 'ms', aim: 3 });
}

function growth() {
  const counts = [100, 1000, 4000];
  const scenes = counts.map(pen);
  const [blind, seeing] = [0, 50].map((range) => {
    const worlds = scenes.map((scene) => stepContender(navdeck(scene, range)));
    return interleave(worlds, 7).map(median);
  });
  table(
    'Growth of a step, at one density',
    counts.map((count, i) => ({
      Craft: whole(count),
      'A craft (µs)': figure((blind[i] * 1000) / count),
      'With a radar range of 50 (µs)': figure((seeing[i] * 1000) / count),
    })),
  );
}

export default function () {
  table('A step of craft against the best peer', [100, 1000].map(contest));
  growth();
}
