const world = document.querySelector('nav-sim');
const obstacle = document.querySelector('nav-obstacle');
const report = document.getElementById('report');
const form = document.getElementById('choices');

function load(file) {
  if (!file) return;
  URL.revokeObjectURL(obstacle.src);
  obstacle.src = URL.createObjectURL(file);
}

form.addEventListener('submit', (event) => event.preventDefault());
form.addEventListener('change', ({ target }) => {
  if (target.files) load(target.files[0]);
  else obstacle[target.name] = target.value;
});
addEventListener('dragover', (event) => event.preventDefault());
addEventListener('drop', (event) => {
  event.preventDefault();
  load(event.dataTransfer.files[0]);
});

obstacle.addEventListener('nav-error', ({ detail }) => (report.value = detail.message));
obstacle.addEventListener('nav-load', ({ detail: { format, shapes, bounds, problems } }) => {
  // A file may be in pixels, millimetres or metres, so the craft is sized to suit it.
  const size = Math.max(bounds.width, bounds.height);
  Object.assign(world, {
    radius: size / 200,
    radarRange: size / 14,
    maxSpeed: size / 5,
    acceleration: size / 4,
  });
  document.querySelector('collision-readout').unit = format === 'geojson' ? 'm' : '';
  report.value = [
    `${shapes.length} shapes from ${format}.`,
    ...problems.map(({ message }) => message),
  ].join('\n');
});
