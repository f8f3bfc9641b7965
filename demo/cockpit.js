// Lets the visitor give the cockpit another source. The instruments themselves need no script.

const form = document.getElementById('source');
const feed = document.querySelector('nav-feed');
const anchor = document.querySelector('nav-zone');
const passage = feed.src;
const scenery = [...document.querySelectorAll('nav-obstacle, nav-waypoint')];

/** A live source is kept for the next visit, as the anchor is. */
const KEY = 'navdeck cockpit source';

function remember(src) {
  try {
    if (src) localStorage.setItem(KEY, src);
    else localStorage.removeItem(KEY);
  } catch {
    // Storage is forbidden, so the next visit begins with the passage.
  }
}

function recall() {
  try {
    return localStorage.getItem(KEY);
  } catch {
    return null;
  }
}

function choose(src) {
  // An anchor belongs to the boat that dropped it.
  if (src !== feed.src) anchor.weigh();
  remember(src === passage || src.startsWith('blob:') ? null : src);
  use(src);
}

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

function open(files) {
  // Of a log and its route, the log is the larger.
  const [file] = [...files].sort((a, b) => b.size - a.size);
  if (file) choose(URL.createObjectURL(file));
  form.file.value = '';
}

form.addEventListener('submit', (event) => {
  event.preventDefault();
  const address = form.address.value.trim();
  choose(address.includes('://') ? address : `ws://${address}`);
});
form.open.addEventListener('click', () => form.file.click());
form.file.addEventListener('change', () => open(form.file.files));
form.device.addEventListener('click', () => choose('geolocation'));
form.passage.addEventListener('click', () => choose(passage));
addEventListener('dragover', (event) => event.preventDefault());
addEventListener('drop', (event) => {
  if (!event.dataTransfer.files.length) return;
  event.preventDefault();
  open(event.dataTransfer.files);
});

const lastSource = recall();
if (lastSource) use(lastSource);
else anchor.weigh();
if (lastSource?.includes('://')) form.address.value = lastSource;
