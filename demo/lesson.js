document.getElementById('moves').addEventListener('submit', (event) => {
  event.preventDefault();
  const { sim } = document.getElementById('tunnel');
  sim.restart();
  const start = sim.craft.x;
  if (event.submitter.value === 'jump') sim.setPose({ x: start + 180 });
  else sim.moveBy(180, 0);
  const verdict = sim.craft.colliding ? 'stopped at the wall' : 'never noticed the wall';
  document.getElementById('outcome').value =
    `It moved ${sim.craft.x - start} units and ${verdict}.`;
});
