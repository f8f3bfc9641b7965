/* global findOffer, openRooms, readFiles, readWithChoice, showState, stage, suitCraft */

/** What a world allows: the least and the most. */
const CRAFT_LIMITS = { width: [0.002, 1e7], speed: [0.001, 1e7] };
const NO_ROOM =
  'The craft has no room here. Make it smaller, set closed shapes to “walls only”, or leave out a layer.';

const picker = document.getElementById('files');
const choices = document.getElementById('choices');
const refusal = document.getElementById('refusal');

/** The open `map`, the `craft` and the present `offer`. */
const state = {};
let lastAction = Promise.resolve();

/** Runs actions one after another, and shows the remark or refusal of each. A refusal blocks none after it. */
function act(action) {
  lastAction = lastAction.then(async () => {
    try {
      refusal.value = (await action()) ?? '';
    } catch (error) {
      refusal.value = error.message;
    }
    showState(state);
    if (state.map) document.dispatchEvent(new CustomEvent('map-shown', { detail: state }));
  });
}

function restart() {
  if (!stage.startAfresh()) throw new Error(NO_ROOM);
}

async function showMap(map) {
  await stage.loadMap(map);
  Object.assign(state, { map, offer: findOffer(map, stage.sim) });
}

async function openFiles(files) {
  const { map: asDrawn, remark } = await readFiles(files, state.map);
  const map = await openRooms(asDrawn, suitCraft(asDrawn.level));
  // The craft is sized first, because a chart's margin depends on it.
  stage.clear();
  state.craft = suitCraft(map.level);
  stage.setCraft(state.craft);
  await showMap(map);
  if (!stage.startAfresh()) return [NO_ROOM, remark].join(' ').trim();
  return remark;
}

async function openExample() {
  const response = await fetch(picker.dataset.src).catch(() => undefined);
  if (!response?.ok)
    throw new Error('The example needs npm start. Your own files open without it.');
  await openFiles([new File([await response.blob()], 'floor-plan.svg')]);
}

async function choose(choice) {
  const { x, y } = stage.sim.craft;
  await showMap(await readWithChoice(state.map, choice));
  if (choice.as || stage.sim.view.clearanceAt(x, y) < stage.sim.settings.radius) restart();
}

function changeCraft(name, value) {
  const [least, most] = CRAFT_LIMITS[name] ?? [];
  if (least && !(value >= least && value <= most))
    throw new Error(`The ${name} must be from ${least} to ${most.toLocaleString('en')}.`);
  state.craft = { ...state.craft, [name]: value };
  stage.setCraft(state.craft);
  if (name === 'width' && stage.sim.craft.colliding) restart();
}

function onChoice({ target: { name, value, valueAsNumber, checked } }) {
  const { file } = state.map;
  act(async () => {
    // A choice that was made while another file was on its way is not that file's.
    if (file !== state.map.file) return;
    if (name === 'as' || name === 'without') await choose({ [name]: value });
    else if (name === 'layer') await choose({ [checked ? 'tick' : 'untick']: [value] });
    else changeCraft(name, name === 'follow' ? checked : valueAsNumber);
  });
}

function onFiles([...files]) {
  if (!files.length) return;
  act(async () => {
    const remark = await openFiles(files);
    stage.focus();
    return remark;
  });
}

choices.addEventListener('submit', (event) => event.preventDefault());
choices.addEventListener('change', onChoice);
document.getElementById('offer').addEventListener('click', () => {
  const { offer } = state;
  stage.focus();
  act(async () => {
    if (offer !== state.offer) return;
    await showMap(await readWithChoice(state.map, offer.choice));
    restart();
  });
});
document.getElementById('open').addEventListener('click', () => picker.click());
picker.addEventListener('change', () => {
  onFiles(picker.files);
  // Otherwise the same file, once mended, would be no change.
  picker.value = '';
});
addEventListener('dragover', (event) => event.preventDefault());
addEventListener('drop', (event) => {
  event.preventDefault();
  onFiles(event.dataTransfer.files);
});

showState(state);
act(openExample);
