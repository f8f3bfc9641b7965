// Lets the visitor give the cockpit another source, a route and a night look. The instruments
// themselves need no script.

/* global navdeck */

const form = document.getElementById('source');
const note = document.getElementById('note');
const world = document.querySelector('nav-sim');
const feed = document.querySelector('nav-feed');
const anchor = document.querySelector('nav-zone');
const islands = document.querySelector('nav-obstacle');
const route = document.querySelector('nav-waypoint');
const passage = { src: feed.getAttribute('src'), route: route.getAttribute('src') };

const SOURCE = 'navdeck cockpit source';
const ROUTE = 'navdeck cockpit route';
const LOOK = 'navdeck cockpit look';
/** A route is small, and a larger file is not read here to find out. */
const LARGEST_ROUTE = 5e6;

/** The text of the visitor's own route, and of the one before it in case this cannot be read. */
let ownRoute = recall('localStorage', ROUTE);
let lastRoute = null;

function remember(area, key, text) {
  try {
    if (text) window[area].setItem(key, text);
    else window[area].removeItem(key);
    return true;
  } catch {
    return false;
  }
}

function recall(area, key) {
  try {
    return window[area].getItem(key);
  } catch {
    return null;
  }
}

function say(text, offer) {
  note.replaceChildren(text);
  if (!offer) return;
  const button = Object.assign(document.createElement('button'), offer, { type: 'button' });
  note.append(' ', button);
}

function withoutLogin(src) {
  if (!URL.canParse(src)) return src.replace(/\?.*/, '');
  const url = Object.assign(new URL(src), { username: '', password: '' });
  url.searchParams.delete('token');
  return url.href;
}

/** A live source is kept for the next visit, as the anchor is. Its login is kept only for this tab. */
function keepSource(src) {
  remember('sessionStorage', SOURCE, src);
  remember('localStorage', SOURCE, src && withoutLogin(src));
}

function showRoute() {
  const isPassage = feed.src === passage.src;
  URL.revokeObjectURL(route.src);
  route.src = ownRoute ? URL.createObjectURL(new Blob([ownRoute])) : isPassage ? passage.route : '';
  if (route.src) feed.after(route);
  else route.remove();
  form.unload.hidden = !ownRoute;
}

function setRoute(text) {
  ownRoute = text;
  showRoute();
  if (!remember('localStorage', ROUTE, text) && text)
    say('The browser will not store the route, so a reload will forget it.');
}

function use(src) {
  const wasPassage = feed.src === passage.src;
  const isPassage = src === passage.src;
  URL.revokeObjectURL(feed.src);
  // The invented islands must never lie under a real boat.
  if (isPassage) feed.after(islands);
  else islands.remove();
  world.paused = false;
  feed.loop = isPassage;
  // Emptied first, so that the same address is tried again.
  feed.src = undefined;
  feed.src = src;
  if (!ownRoute && isPassage !== wasPassage) showRoute();
  say('');
}

function follow(src) {
  keepSource(src);
  use(src);
}

/** A recording would take the place of the boat, so it never begins unasked while the anchor is down. */
function play(makeSrc) {
  const isLive = feed.src !== passage.src && !feed.src.startsWith('blob:');
  const isWatching = isLive && anchor.dropped;
  if (!isWatching) {
    if (!anchor.dropped) keepSource(null);
    return use(makeSrc());
  }
  say('The anchor is down, and this page cannot watch it while it plays a recording.', {
    name: 'anyway',
    textContent: 'Play it anyway',
    onclick: () => use(makeSrc()),
  });
}

/** A GPX file with a track and no route is a log. */
function isRoute(text) {
  if (!/<(\w+:)?gpx\b/.test(text))
    return /"type"\s*:\s*"(Multi)?(LineString|Point)"/.test(text) && !text.includes('"updates"');
  return /<(\w+:)?rtept\b/.test(text) || !/<(\w+:)?trkpt\b/.test(text);
}

async function open(files) {
  const logs = [];
  say('');
  for (const file of files) {
    const text = file.size < LARGEST_ROUTE ? await file.text() : '';
    if (!isRoute(text)) logs.push(file);
    else {
      lastRoute = ownRoute;
      setRoute(text);
    }
  }
  const [log] = logs.sort((a, b) => b.size - a.size);
  if (log) play(() => URL.createObjectURL(log));
  form.file.value = '';
}

/** People type a bare host, or paste the address of their server's own pages. */
function socketAddress(typed) {
  const scheme = location.protocol === 'https:' ? 'wss' : 'ws';
  if (!typed.includes('://')) return `${scheme}://${typed}`;
  const [, secure, host, query = ''] =
    /^http(s?):\/\/([^/?#]+)\/?(?:admin\b[^?]*)?(\?.*)?$/i.exec(typed) ?? [];
  return host ? `ws${secure}://${host}/${query}` : typed;
}

function setNight(isNight) {
  world.setAttribute('theme', isNight ? 'night' : 'auto');
  document.documentElement.classList.toggle('night', isNight);
  form.night.setAttribute('aria-pressed', isNight);
  remember('localStorage', LOOK, isNight && 'night');
}

function listen() {
  form.addEventListener('submit', () => follow(socketAddress(form.address.value.trim())));
  form.open.addEventListener('click', () => form.file.click());
  form.file.addEventListener('change', () => open([...form.file.files]));
  form.device.addEventListener('click', () => follow('geolocation'));
  form.passage.addEventListener('click', () => play(() => passage.src));
  form.unload.addEventListener('click', () => setRoute(null));
  form.night.addEventListener('click', () => setNight(world.theme !== 'night'));
  route.addEventListener('nav-error', ({ detail }) => {
    if (!ownRoute) return;
    const before = lastRoute;
    lastRoute = null;
    setRoute(before);
    say(`The route cannot be read: ${detail.message.replace(/.*?": /, '')}.`);
  });
  addEventListener('dragover', (event) => event.preventDefault());
  addEventListener('drop', (event) => {
    if (!event.dataTransfer.files.length) return;
    event.preventDefault();
    open([...event.dataTransfer.files]);
  });
}

function resume() {
  const lastSource = recall('sessionStorage', SOURCE) ?? recall('localStorage', SOURCE);
  if (lastSource) follow(lastSource);
  if (lastSource?.includes('://')) form.address.value = lastSource;
  if (ownRoute) showRoute();
  if (recall('localStorage', LOOK)) setNight(true);
}

navdeck.ready(world).then(() => {
  listen();
  resume();
});
