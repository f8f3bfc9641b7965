// Joins the page's controls to the workbench.
import { find } from '../page.js';
import { addInstrument, removeInstrument, setTheme, themeOf } from './choices.js';
import { copy, download, picture, share } from './exports.js';
import { Keeper } from './keeper.js';
import { loadTags } from './load-tags.js';
import { showMistakes } from './mistake-list.js';
import { listOf, notify, withdraw } from './notices.js';
import { STARTING_POINTS } from './starting-points.js';
import { Workbench } from './workbench.js';
import { offerWorlds } from './world-list.js';

// These are found before any markup is shown, because its ids may be the same.
const start = find('select', '#start');
const theme = find('select', '#theme');
const instruments = find('fieldset', '#instruments').querySelectorAll('input');
const undoButton = find('button', '#undo');
const redoButton = find('button', '#redo');

const bench = new Workbench(find('div', '#markup'), find('section', '#result'));
const keeper = new Keeper(bench);

/** The editor is `playground.view`, for the console and the tests. */
export const { view } = bench;

function showChoices() {
  // The menu names a starting point only while the text is that one, so it can be chosen again.
  const isTyped = (name: string) => STARTING_POINTS[name] === bench.typed.text;
  start.value = Object.keys(STARTING_POINTS).find(isTyped) ?? '';
  theme.value = themeOf(bench.shown);
  for (const box of instruments) box.checked = bench.shown.tagsNamed(box.value).length > 0;
  undoButton.ariaDisabled = String(!bench.history.has('undo'));
  redoButton.ariaDisabled = String(!bench.history.has('redo'));
}

function askToFetch() {
  const held = bench.heldAddresses;
  if (!held.length) return withdraw('fetch');
  // A yes covers only the addresses that the visitor was shown.
  const asked = held.slice(0, 5);
  const question = `The markup asks for ${listOf(asked)}. Nothing is fetched until you allow it.`;
  notify('fetch', question, { Allow: () => bench.allow(asked) });
}

async function toggleInstrument({ checked, value }: HTMLInputElement) {
  // The map that is being drawn on may be about to go.
  if (!checked) await bench.finish();
  bench.amend((checked ? addInstrument : removeInstrument)(bench.shown, value));
}

bench.addEventListener('show', () => {
  showMistakes(bench.view, bench.mistakes);
  showChoices();
  askToFetch();
});

start.append(...Object.keys(STARTING_POINTS).map((name) => new Option(name)));
start.addEventListener('change', () => bench.startFrom(STARTING_POINTS[start.value]));
theme.addEventListener('change', () => bench.amend(setTheme(bench.shown, theme.value)));
for (const box of instruments) box.addEventListener('change', () => toggleInstrument(box));
undoButton.addEventListener('click', () => bench.history.go('undo'));
redoButton.addEventListener('click', () => bench.history.go('redo'));
for (const [id, send] of Object.entries({ copy, share, download, picture }))
  find('button', `#${id}`).addEventListener('click', () => send(bench));

offerWorlds(keeper);
loadTags().then(() => {
  keeper.start();
  // Until now there was no text for the controls to work on.
  for (const part of document.querySelectorAll('[inert]')) part.removeAttribute('inert');
});
