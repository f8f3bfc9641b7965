// Shows each mistake at its place in the editor, and in a list whose rows lead there.
import { setDiagnostics } from '@codemirror/lint';

const MOST_LISTED = 50;

const count = document.getElementById('mistake-count');
const list = document.getElementById('mistake-list');
/** A row outlasts typing that only moves its mistake, so the places are kept apart from the rows. */
let places = [];

export const labelOf = (view, { from, message }) =>
  `Line ${view.state.doc.lineAt(from).number}: ${message}`;

function rowFor(view, label, index) {
  const button = Object.assign(document.createElement('button'), { textContent: label });
  button.addEventListener('click', () => {
    view.dispatch({ selection: { anchor: places[index] }, scrollIntoView: true });
    view.focus();
  });
  const row = document.createElement('li');
  row.append(button);
  return row;
}

export function showMistakes(view, mistakes) {
  const diagnostics = mistakes.map(({ from, to, message, severity = 'error' }) => ({
    from,
    to,
    message,
    severity,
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
