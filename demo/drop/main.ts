// Joins the file page's controls to its files and its stage.
import { find, messageOf } from '../page.js';
import { readFiles, readWithChoice } from './files.js';
import type { Choice, OpenMap } from './files.js';
import { fillMenu, form, offerButton, showState } from './form.js';
import type { Shown } from './form.js';
import { showMarkup } from './markup.js';
import { openRooms } from './rooms.js';
import * as stage from './stage.js';
import { findOffer, suitCraft } from './survey.js';
import type { CraftChoices } from './survey.js';

/** What a world allows: the least and the most. */
const CRAFT_LIMITS = { width: [0.002, 1e7], speed: [0.001, 1e7] };
const FILLS = ['auto', 'solid', 'outline', 'free'] as const;
const NO_ROOM =
  'The craft has no room here. Make it smaller, set closed shapes to “walls only”, or leave out a layer.';

const picker = find('input', '#files');
const refusal = find('output', '#refusal');

let shown: Shown | undefined;
let lastAction: Promise<unknown> = stage.tagsReady();

/** Runs actions one after another, and shows the remark or refusal of each. A refusal blocks none after it. */
function act(action: () => Promise<unknown>) {
  lastAction = lastAction.then(async () => {
    const remark = await action().catch(messageOf);
    refusal.value = typeof remark === 'string' ? remark : '';
    showState(shown);
    if (shown) showMarkup(shown);
  });
}

function restart() {
  if (!stage.startAfresh()) throw new Error(NO_ROOM);
}

async function showMap(map: OpenMap, craft: CraftChoices) {
  await stage.loadMap(map);
  shown = { map, craft, offer: findOffer(map, stage.world.sim) };
}

async function openFiles(files: File[]) {
  const { map: asDrawn, remark } = await readFiles(files, shown?.map);
  const map = await openRooms(asDrawn, suitCraft(asDrawn.level));
  // The craft is sized first, because a chart's margin depends on it.
  stage.setSource(undefined);
  const craft = suitCraft(map.level);
  if (shown) shown.craft = craft;
  stage.setCraft(craft);
  await showMap(map, craft);
  if (!stage.startAfresh()) return [NO_ROOM, remark].join(' ').trim();
  return remark;
}

async function openExample() {
  const response = await fetch('floor-plan.svg').catch(() => undefined);
  if (!response?.ok)
    throw new Error('The example needs npm start. Your own files open without it.');
  await openFiles([new File([await response.blob()], 'floor-plan.svg')]);
}

async function choose({ map, craft }: Shown, choice: Choice) {
  const { sim } = stage.world;
  const { x, y } = sim.craft;
  await showMap(await readWithChoice(map, choice), craft);
  if (choice.as || sim.view.clearanceAt(x, y) < sim.settings.radius) restart();
}

function changeCraft(present: Shown, change: Partial<CraftChoices>) {
  const craft = { ...present.craft, ...change };
  for (const name of ['width', 'speed'] as const) {
    const [least, most] = CRAFT_LIMITS[name];
    if (name in change && !(craft[name] >= least && craft[name] <= most))
      throw new Error(`The ${name} must be from ${least} to ${most.toLocaleString('en')}.`);
  }
  present.craft = craft;
  stage.setCraft(craft);
  if (change.width && stage.world.sim.craft.colliding) restart();
}

/** A choice that was made while another file was on its way is not that file's. */
function actOnThisFile(action: (present: Shown) => unknown) {
  const file = shown?.map.file;
  act(async () => shown && shown.map.file === file && action(shown));
}

function onField({ name, value, valueAsNumber, checked }: HTMLInputElement) {
  actOnThisFile((present) => {
    if (name === 'without') return choose(present, { without: value });
    if (name === 'layer') return choose(present, { [checked ? 'tick' : 'untick']: [value] });
    return changeCraft(
      present,
      name === 'follow' ? { follow: checked } : { [name]: valueAsNumber },
    );
  });
}

function onFiles(list: FileList | null | undefined) {
  const files = [...(list ?? [])];
  if (!files.length) return;
  act(async () => {
    const remark = await openFiles(files);
    stage.focus();
    return remark;
  });
}

form.addEventListener('submit', (event) => event.preventDefault());
form.addEventListener('change', ({ target }) => {
  if (target instanceof HTMLInputElement) onField(target);
});
fillMenu.addEventListener('change', () => {
  const as = FILLS.find((fill) => fill === fillMenu.value);
  actOnThisFile((present) => choose(present, { as }));
});
offerButton.addEventListener('click', () => {
  const offer = shown?.offer;
  stage.focus();
  act(async () => {
    if (!offer || offer !== shown?.offer) return;
    await showMap(await readWithChoice(shown.map, offer.choice), shown.craft);
    restart();
  });
});
find('button', '#open').addEventListener('click', () => picker.click());
picker.addEventListener('change', () => {
  onFiles(picker.files);
  // Otherwise the same file, once mended, would be no change.
  picker.value = '';
});
addEventListener('dragover', (event) => event.preventDefault());
addEventListener('drop', (event) => {
  event.preventDefault();
  onFiles(event.dataTransfer?.files);
});

showState(shown);
act(openExample);
