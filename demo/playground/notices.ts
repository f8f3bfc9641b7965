// The lines of news above the work. Each topic has one at a time, with the choices that it offers.
import { create, find } from '../page.js';

const board = find('div', '#notices');
const notices = new Map<string, HTMLElement>();

export function withdraw(topic: string) {
  const notice = notices.get(topic);
  // The focus would otherwise fall back to the top of the page.
  if (notice?.contains(document.activeElement)) board.focus();
  notice?.remove();
  notices.delete(topic);
}

/** `choices` maps each button's label to what it does. Gives the notice's element. */
export function notify(
  topic: string,
  message: string,
  choices: Record<string, () => void> = { Close: () => withdraw(topic) },
) {
  const buttons = Object.entries(choices).map(([textContent, onclick]) =>
    create('button', { textContent, onclick }),
  );
  const notice = create('div');
  notice.dataset.topic = topic;
  notice.append(create('p', { textContent: message }), ...buttons);
  const old = notices.get(topic);
  if (old?.isEqualNode(notice)) return old;
  withdraw(topic);
  notices.set(topic, notice);
  return board.appendChild(notice);
}

/** Names the first few of some things, and counts the rest. */
export function listOf(names: string[], most = 8) {
  const rest = names.length - most;
  const listed = rest > 0 ? [...names.slice(0, most), `${rest} more`] : names;
  return new Intl.ListFormat('en-GB').format(listed);
}
