// Which of navdeck's scripts some markup needs, once it is a page of its own.

/** The tags for which navdeck.js fetches each part. */
const PARTS = {
  'navdeck-editor.js': 'nav-map[edit]',
  'navdeck-feeds.js': 'nav-feed, nav-waypoint[src]',
  'navdeck-routes.js': `
    nav-craft[pilot]:not([pilot='none']),
    nav-map[click-action='goto'],
    nav-map[explain][steps*='route']`,
};

/** The names of the files. Clipping is not among them, since only a drawing's content calls for it. */
export function scriptsNeededBy(markup) {
  // Nothing in a template runs or loads.
  const { content } = Object.assign(document.createElement('template'), { innerHTML: markup });
  return ['navdeck.js', ...Object.keys(PARTS).filter((file) => content.querySelector(PARTS[file]))];
}

/** What to tell someone who has copied the markup as a page. */
export const whereToSave = (markup) =>
  `Save it beside ${new Intl.ListFormat('en-GB').format(scriptsNeededBy(markup))}.`;
