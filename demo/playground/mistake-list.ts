// Shows each mistake at its place in the editor, and in a list whose rows lead there.
import { setDiagnostics } from '@codemirror/lint';
import type { Diagnostic } from '@codemirror/lint';
import type { EditorView } from '@codemirror/view';
import { create, find } from '../page.js';
import type { Mistake } from './read-markup.js';

const MOST_LISTED = 50;

const count = find('p', '#mistake-count');
const list = find('ul', '#mistake-list');
/** A row outlasts typing that only moves its mistake, so the places are kept apart from the rows. */
let places: number[] = [];

export const labelOf = (view: EditorView, { from, message }: Mistake) =>
  `Line ${view.state.doc.lineAt(from).number}: ${message}`;

function rowFor(view: EditorView, label: string, index: number) {
  const button = create('button', { textContent: label });
  button.addEventListener('click', () => {
    view.dispatch({ selection: { anchor: places[index] }, scrollIntoView: true });
    view.focus();
  });
  const row = create('li');
  row.append(button);
  return row;
}

export function showMistakes(view: EditorView, mistakes: Mistake[]) {
  const diagnostics = mistakes.map(({ from, to, message, severity }): Diagnostic => ({
    from,
    to,
    message,
    severity: severity ?? 'error',
  }));
  view.dispatch(setDiagnostics(view.state, diagnostics));

  places = mistakes.map(({ from }) => from);
  const labels = mistakes.slice(0, MOST_LISTED).map((mistake) => labelOf(view, mistake));
  const summary = `${mistakes.length || 'No'} mistake${mistakes.length === 1 ? '' : 's'}.`;
  // A screen reader speaks every change, even to the same text.
  if (count.textContent !== summary) count.textContent = summary;
  if (list.textContent !== labels.join(''))
    list.replaceChildren(...labels.map((label, index) => rowFor(view, label, index)));
}
