// The pictures of fields are paused, so their asteroids are first given time to come in.
for (const { sim } of document.querySelectorAll('.gallery nav-sim[paused]')) {
  for (let step = 0; step < 170; step++) sim.step();
}
