/* global navdeck */

const STRIDE = 180;

const outcome = document.getElementById('outcome');
/** The last try, while the craft is still where that left it. */
let last;

function sweep(sim, from) {
  sim.setPose(from);
  sim.moveBy(STRIDE, 0);
  const { x, colliding } = sim.craft;
  return colliding
    ? `It moved ${Math.round(x - from.x)} units and stopped at the wall.`
    : undefined;
}

function jump(sim, from, isWallInWay) {
  sim.setPose({ x: from.x + STRIDE, y: from.y });
  if (sim.craft.colliding) return 'It happened to land on the wall, so the test caught it.';
  const moved = Math.round(sim.craft.x - from.x);
  const edge = moved < STRIDE ? ', to the edge of the figure,' : '';
  return isWallInWay ? `It moved ${moved} units${edge} and never noticed the wall.` : undefined;
}

function tryMove(sim, move) {
  const from = last?.from ?? { x: sim.craft.x, y: sim.craft.y };
  const swept = sweep(sim, from);
  const verdict = move === 'jump' ? jump(sim, from, Boolean(swept)) : swept;
  last = { from, end: { x: sim.craft.x, y: sim.craft.y }, wall: sim.view.walls[0] };
  outcome.value = verdict ?? 'The wall was not in its way.';
}

/** Moving the craft or the wall makes the verdict untrue. */
function dropStaleVerdict(sim) {
  const { x, y } = sim.craft;
  if (last && x === last.end.x && y === last.end.y && sim.view.walls[0] === last.wall) return;
  last = undefined;
  outcome.value = '';
}

navdeck.ready(document.getElementById('tunnel')).then(({ sim }) => {
  const moves = document.getElementById('moves');
  moves.addEventListener('submit', ({ submitter }) => tryMove(sim, submitter.value));
  sim.on('change', () => dropStaleVerdict(sim));
});
