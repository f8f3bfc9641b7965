const themes = document.getElementById('themes');

function applyTheme() {
  document.getElementById('hero').setAttribute('theme', themes.querySelector(':checked').value);
}

themes.addEventListener('change', applyTheme);
// On Back, a browser restores the choice without telling of a change.
addEventListener('pageshow', applyTheme);
