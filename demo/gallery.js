/* global navdeck */

// The pictures of fields are paused, so their asteroids are first given time to come in.
document.querySelectorAll('.gallery nav-sim[paused]').forEach(async (world) => {
  const { sim } = await navdeck.ready(world);
  for (let step = 0; step < 170; step++) sim.step();
});
