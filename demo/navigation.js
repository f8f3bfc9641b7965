/* global navdeck */

const world = document.querySelector('nav-sim');
const map = document.querySelector('nav-map');
const task = document.getElementById('task');

function describeTask(sim) {
  const [berth] = sim.waypoints;
  if (berth.reached) return 'Berthed. Well done.';
  const isInRing = Math.hypot(sim.craft.x - berth.x, sim.craft.y - berth.y) <= berth.radius;
  if (isInRing) return 'At the berth. Now turn to heading 90°.';
  return 'Reach the berth, and face heading 90°.';
}

function showTask(sim) {
  const text = describeTask(sim);
  // A screen reader speaks every change of an output, even to the same text.
  if (task.value !== text) task.value = text;
}

navdeck.ready(world).then(({ sim }) => {
  document.getElementById('again').addEventListener('click', () => {
    world.paused = false;
    sim.restart();
    map.focus({ preventScroll: true });
  });
  sim.on('change', () => showTask(sim));
  showTask(sim);
});
