const STRIDE = 180;

const { sim } = document.getElementById('tunnel');
const outcome = document.getElementById('outcome');
/** The last try, while the craft is still where that left it. */
let last;

function sweep(from) {
  sim.setPose(from);
  sim.moveBy(STRIDE, 0);
  const { x, colliding } = sim.craft;
  return colliding
    ? `It moved ${Math.round(x - from.x)} units and stopped at the wall.`
    : undefined;
}

function jump(from, isWallInWay) {
  sim.setPose({ x: from.x + STRIDE, y: from.y });
  if (sim.craft.colliding) return 'It happened to land on the wall, so the test caught it.';
  const moved = Math.round(sim.craft.x - from.x);
  const edge = moved < STRIDE ? ', to the edge of the figure,' : '';
  return isWallInWay ? `It moved ${moved} units${edge} and never noticed the wall.` : undefined;
}

document.getElementById('moves').addEventListener('submit', (event) => {
  event.preventDefault();
  const from = last?.from ?? { x: sim.craft.x, y: sim.craft.y };
  const swept = sweep(from);
  const verdict = event.submitter.value === 'jump' ? jump(from, Boolean(swept)) : swept;
  last = { from, end: { x: sim.craft.x, y: sim.craft.y }, wall: sim.view.walls[0] };
  outcome.value = verdict ?? 'The wall was not in its way.';
});

// Moving the craft or the wall makes the verdict untrue.
sim.on('change', () => {
  const { x, y } = sim.craft;
  if (last && x === last.end.x && y === last.end.y && sim.view.walls[0] === last.wall) return;
  last = undefined;
  outcome.value = '';
});
