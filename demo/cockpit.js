// Lets the visitor give the cockpit another source. The instruments themselves need no script.

const form = document.getElementById('source');
const feed = document.querySelector('nav-feed');
const passage = feed.src;
const scenery = [...document.querySelectorAll('nav-obstacle, nav-waypoint')];

function use(src) {
  const isPassage = src === passage;
  URL.revokeObjectURL(feed.src);
  // The invented islands must never lie under a real boat.
  if (isPassage) feed.after(...scenery);
  else for (const tag of scenery) tag.remove();
  document.querySelector('nav-sim').paused = false;
  feed.loop = isPassage;
  // Emptied first, so that the same address is tried again.
  feed.src = undefined;
  feed.src = src;
}

function open([file]) {
  if (file) use(URL.createObjectURL(file));
  form.file.value = '';
}

form.addEventListener('submit', (event) => {
  event.preventDefault();
  const address = form.address.value.trim();
  use(address.includes('://') ? address : `ws://${address}`);
});
form.open.addEventListener('click', () => form.file.click());
form.file.addEventListener('change', () => open(form.file.files));
form.device.addEventListener('click', () => use('geolocation'));
form.passage.addEventListener('click', () => use(passage));
addEventListener('dragover', (event) => event.preventDefault());
addEventListener('drop', (event) => {
  if (!event.dataTransfer.files.length) return;
  event.preventDefault();
  open(event.dataTransfer.files);
});
