/* global checkSyntax, checkTags, patchChildren */

const STORAGE_KEY = 'navdeck playground';

const markup = document.getElementById('markup');
const result = document.getElementById('result');
const problems = document.getElementById('problems');

let mistakes = [];
/** Only a live tag can find that its file is wrong. Each entry has `tag`, `src` and `message`. */
let fileErrors = [];

function parse(text) {
  const template = document.createElement('template');
  template.innerHTML = text;
  return template.content;
}

function showProblems() {
  fileErrors = fileErrors.filter(({ tag, src }) => tag.isConnected && tag.src === src);
  const messages = [
    ...mistakes.map(({ line, message }) => `Line ${line}: ${message}`),
    ...new Set(fileErrors.map(({ message }) => message)),
  ];
  // On a phone the list scrolls, and the later ones may be out of sight.
  const count = messages.length > 1 ? `${messages.length} mistakes. ` : '';
  const text = messages.length ? count + messages.join('\n') : 'No mistakes.';
  // A screen reader speaks every change of an output, even to the same text.
  if (problems.value !== text) problems.value = text;
  markup.setAttribute('aria-invalid', messages.length > 0);
}

/** The world is kept too, because text with a mistake in it does not tell what the world had. */
function save() {
  try {
    const state = { text: markup.value, world: result.innerHTML };
    sessionStorage.setItem(STORAGE_KEY, JSON.stringify(state));
  } catch {
    // Without storage, the next visit starts from the example.
  }
}

function readSaved() {
  try {
    return JSON.parse(sessionStorage.getItem(STORAGE_KEY));
  } catch {
    return null;
  }
}

async function update() {
  const text = markup.value;
  const { startTags, faults } = checkSyntax(text);
  const tagMistakes = await checkTags(startTags);
  if (text !== markup.value) return;
  // Broken markup parses as some other world than the one that was meant.
  if (!faults.length) patchChildren(result, parse(text), tagMistakes);
  mistakes = [...faults, ...tagMistakes].sort((a, b) => a.line - b.line);
  showProblems();
  save();
}

result.addEventListener('nav-error', ({ target, detail }) => {
  if (detail.attribute !== 'src') return;
  fileErrors.push({ tag: target, src: detail.value, message: detail.message });
  showProblems();
});
markup.addEventListener('input', update);
document.getElementById('restore').addEventListener('click', () => {
  markup.value = markup.defaultValue;
  result.replaceChildren();
  update();
});

const saved = readSaved();
if (saved) {
  markup.value = saved.text;
  patchChildren(result, parse(saved.world), []);
}
update();
