// Links to index.html#playground lead to the playground's own page.
function leadToPlayground() {
  if (location.hash === '#playground') location.replace('playground.html');
}
addEventListener('hashchange', leadToPlayground);
leadToPlayground();
