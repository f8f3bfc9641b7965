// The ways out of the playground: a copy, a link, a download and a picture.
import type { Instrument } from 'navdeck';
import { WHERE_TO_SAVE, wholePage } from '../example-page.js';
import { create, find, messageOf } from '../page.js';
import { linkTo } from '../playground-link.js';
import { addressesIn } from './addresses.js';
import { labelOf } from './mistake-list.js';
import { listOf, notify, withdraw } from './notices.js';
import { ownMarkup } from './own-markup.js';
import type { Workbench } from './workbench.js';

/** The page says where navdeck.js is, since that differs between the demos and the site. */
const NAVDECK = find('button', '#download').dataset.script ?? '';
const FILE_NAME = 'navdeck-world.html';

/** One that does not apply is falsy. */
type Sentence = string | 0;

function tell(...sentences: Sentence[]) {
  withdraw('export');
  return notify('export', sentences.filter(Boolean).join(' '));
}

/** Puts the text in the notice, ready to be copied by hand. */
function offer(notice: Element, label: string, value: string) {
  const field = create('textarea', { value, readOnly: true, rows: 1 });
  field.setAttribute('aria-label', label);
  notice.children[0].after(field);
  field.focus();
  field.select();
}

async function toClipboard(text: string) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

const REFUSED = 'The clipboard refused. Copy the selected text.';
const MOST_NAMED = 3;

/** Says what the screen shows and the text does not give. A mistake keeps its last good value only here. */
function warnOfLosses({ view, typed, mistakes, drafts }: Workbench): Sentence[] {
  // What is only idle in the playground works in a page of its own.
  const errors = mistakes.filter(({ severity }) => severity !== 'warning');
  const named = errors.slice(0, MOST_NAMED).map((mistake) => `${labelOf(view, mistake)}.`);
  const unnamed = errors.length - named.length;
  return [
    ...drafts.map(({ name }) => `The half-drawn ${name.toLowerCase()} will be missing.`),
    typed.faults.length && 'Its markup is broken, as it is here.',
    errors.length && 'What has a mistake will be missing, or will not work.',
    ...named,
    unnamed && `The list under the markup has ${unnamed} more.`,
  ];
}

export async function copy(bench: Workbench) {
  const { text } = bench.typed;
  const losses = warnOfLosses(bench);
  const page = wholePage(text.trim());
  if (await toClipboard(page)) tell('Copied.', WHERE_TO_SAVE, ...losses);
  else offer(tell(REFUSED, ...losses), 'Page', page);
}

export async function share(bench: Workbench) {
  const losses = warnOfLosses(bench);
  try {
    if (bench.typed.faults.length) throw new Error('Mend the broken markup first.');
    const { text, leftOut } = ownMarkup(bench.typed);
    const link = await linkTo(text);
    const outcome = (await toClipboard(link)) ? 'The link is copied.' : REFUSED;
    const cut = leftOut.length && `It leaves out ${listOf(leftOut)}.`;
    offer(tell(outcome, cut, ...losses), 'Link', link);
  } catch (error) {
    tell('No link was made.', messageOf(error), 'A download holds everything.');
  }
}

async function inlineScript() {
  const response = await fetch(NAVDECK).catch(() => undefined);
  if (!response?.ok) throw new Error('navdeck.js did not load.');
  // Either of these would change where the browser thinks that the script ends.
  const code = (await response.text()).replace(/<(?=\/script|!--)/gi, '\\x3C');
  return `<script>${code}</script>`;
}

function save(file: Blob, name: string) {
  const href = URL.createObjectURL(file);
  create('a', { href, download: name }).click();
  URL.revokeObjectURL(href);
}

export async function download(bench: Workbench) {
  const markup = bench.typed;
  const losses = warnOfLosses(bench);
  try {
    const page = new Blob([wholePage(markup.text.trim(), await inlineScript())], {
      type: 'text/html',
    });
    save(page, FILE_NAME);
    const outside = addressesIn(markup);
    const missing = outside.length && `It names ${listOf(outside)}, which it does not hold.`;
    tell(`Downloaded as ${FILE_NAME}.`, missing, ...losses);
  } catch (error) {
    tell('Nothing was downloaded.', messageOf(error));
  }
}

const CANVASES: Record<string, string> = {
  'nav-map': 'map',
  'asteroid-field': 'field',
  'radar-compass': 'compass',
};

/** Downloads one instrument as a picture, and offers each of the others. */
export async function picture(bench: Workbench, index = 0) {
  const tags = [
    ...find('section', '#result').querySelectorAll<Instrument>(Object.keys(CANVASES).join()),
  ];
  const nameOf = (tag: Element) => {
    const ofKind: Element[] = tags.filter(({ localName }) => localName === tag.localName);
    return CANVASES[tag.localName] + (ofKind.length > 1 ? ` ${ofKind.indexOf(tag) + 1}` : '');
  };
  try {
    if (!tags[index]) throw new Error('Add a map, a compass or an asteroid field first.');
    const name = `navdeck-${nameOf(tags[index]).replace(' ', '-')}.png`;
    save(await tags[index].toBlob(), name);
    const others = tags.flatMap((tag, i) =>
      i === index ? [] : [[`Save the ${nameOf(tag)}`, () => picture(bench, i)]],
    );
    withdraw('export');
    notify('export', `Downloaded as ${name}.`, {
      ...Object.fromEntries(others),
      Close: () => withdraw('export'),
    });
  } catch (error) {
    tell('No picture was made.', messageOf(error));
  }
}
