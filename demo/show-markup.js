// Shows an example's markup as a whole page, with a button that copies it and a link that opens it
// in the playground.
//
//   <style data-markup="harbour">…</style>          A piece of the example "harbour".
//   <nav-sim data-markup="harbour">…</nav-sim>      Another. A piece may name several examples.
//   <link data-markup rel="stylesheet" href="…" />  A piece of every example on the page.
//   <div data-show-markup="harbour"></div>          Where its markup is shown.
//
// A panel with `data-given` reads no pieces. The page's script sends it `give-markup` events, with
// the `markup`, a `link` and perhaps `advice` on where to save it.
//
// A page with one example needs no names. Load this script last, and link show-markup.css.

// The block keeps these names apart from those of the examples' own scripts.
{
  const CONFIRMATION_MS = 4000;
  const REFUSED = 'The clipboard refused. Copy the selected text.';
  const PANEL = `
    <details>
      <summary>Markup</summary>
      <pre tabindex="0" role="group" aria-label="Markup"><code></code></pre>
    </details>
    <button type="button" aria-label="Copy the markup" disabled>Copy</button>
    <a hidden aria-label="Open in the playground"><span>Open in the </span>playground</a>
    <output></output>`;

  // Imported late, because a module cannot be loaded from disk.
  const importExamplePage = async () => {
    if (location.protocol === 'file:')
      throw new Error('A page that is opened from disk cannot read its markup. Run npm start.');
    return import('./example-page.js');
  };

  const readExample = async (name) => {
    const { exampleMarkup } = await importExamplePage();
    const [markup, { linkTo }] = await Promise.all([
      exampleMarkup(name),
      import('./playground-link.js'),
    ]);
    // An example that is too large for a link can still be copied.
    return { markup, link: await linkTo(markup).catch(() => undefined) };
  };

  const listenForCopy = (panel) => {
    const [details, code, button, status] = panel.querySelectorAll('details, code, button, output');
    let confirmation;
    button.addEventListener('click', async () => {
      clearTimeout(confirmation);
      try {
        await navigator.clipboard.writeText(code.textContent);
        status.value = `Copied. ${panel.dataset.advice}`;
        confirmation = setTimeout(() => (status.value = ''), CONFIRMATION_MS);
      } catch {
        status.value = REFUSED;
        details.open = true;
        getSelection().selectAllChildren(code);
      }
    });
  };

  // The markup is read ahead of the click, because Safari refuses a copy that waits for a file.
  const fillPanel = async (panel, given) => {
    const code = panel.querySelector('code');
    try {
      const { wholePage, WHERE_TO_SAVE } = await importExamplePage();
      const {
        markup,
        link,
        advice = WHERE_TO_SAVE,
      } = given ?? (await readExample(panel.dataset.showMarkup));
      code.textContent = wholePage(markup);
      if (link) Object.assign(panel.querySelector('a'), { href: link, hidden: false });
      panel.dataset.advice = advice;
      panel.querySelector('button').disabled = false;
    } catch (error) {
      code.textContent = error.message;
    }
  };

  const panels = document.querySelectorAll('[data-show-markup]');
  for (const panel of panels) {
    panel.innerHTML = PANEL;
    listenForCopy(panel);
    if (!('given' in panel.dataset)) fillPanel(panel);
    panel.addEventListener('give-markup', ({ detail }) => fillPanel(panel, detail));
  }

  // An example's own switch changes its markup. On Back, a browser sets one without telling.
  const refill = () => panels.forEach((panel) => fillPanel(panel));
  for (const choice of document.querySelectorAll('fieldset[data-markup]')) {
    choice.addEventListener('change', refill);
    addEventListener('pageshow', refill);
  }
}
