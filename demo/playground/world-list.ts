// "My worlds": the list in which earlier work is found, opened and deleted.
import { create, find } from '../page.js';
import type { Keeper } from './keeper.js';
import { listOf } from './notices.js';
import { attributeOf, Markup } from './read-markup.js';
import type { Entry, Work } from './shelf.js';

const opener = find('button', '#my-worlds');
const dialog = find('dialog', '#worlds');
const list = find('ul', '', dialog);
const closer = find('button', '', dialog);

const COUNTED = ['obstacle', 'zone', 'mark', 'craft', 'waypoint'];
const TIME = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeStyle: 'medium' });

/** A world has no name, so it is known by its labels and by what it holds. */
function describe({ text, world }: Work) {
  const markup = new Markup(world ?? text);
  const labels = new Set(markup.tags.flatMap((tag) => attributeOf(tag, 'label')?.value || []));
  const counts = COUNTED.flatMap((name) => {
    const { length } = markup.tagsNamed(`nav-${name}`);
    return length ? `${length} ${name}${length > 1 && name !== 'craft' ? 's' : ''}` : [];
  });
  return {
    title: listOf([...labels], 3) || 'No labels',
    facts: [...counts, `${Math.ceil(text.length / 1000).toLocaleString('en')} kB`],
  };
}

function rowFor(keeper: Keeper, entry: Entry) {
  const { work, problem, savedAt, isDraft } = entry;
  const { title, facts } = work
    ? describe(work)
    : { title: `A world that is ${problem}`, facts: [] };
  const when = isDraft ? 'Not saved' : savedAt && TIME.format(savedAt);
  const about = create('p');
  about.append(
    create('strong', { textContent: title }),
    create('small', { textContent: facts.join(', ') }),
    create('small', { textContent: when || '' }),
  );
  const action = (textContent: string, onclick: () => void) =>
    create('button', { textContent, onclick, ariaLabel: `${textContent}: ${title}` });
  const open = () => {
    dialog.close();
    keeper.openEntry(entry);
  };
  const remove = () => {
    if (!confirm(`Delete “${title}” for good?`)) return;
    keeper.remove(entry);
    closer.focus();
  };
  const row = create('li');
  if (entry.key === keeper.entry?.key) row.append(about, 'On screen');
  else row.append(about, work ? action('Open', open) : '', action('Delete', remove));
  return row;
}

export function offerWorlds(keeper: Keeper) {
  const show = () => {
    const { entries } = keeper.library;
    opener.textContent = entries.length ? `My worlds (${entries.length})` : 'My worlds';
    if (dialog.open) list.replaceChildren(...entries.map((entry) => rowFor(keeper, entry)));
  };
  keeper.addEventListener('change', show);
  opener.addEventListener('click', () => {
    dialog.showModal();
    show();
  });
}
