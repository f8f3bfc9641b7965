import { themeArgTypesOf } from './support/arg-types.js';
import { HARBOUR, ROW, WIDE } from './support/scenery.js';
import { html, storyMaker } from './support/story.js';

/** The `--nav-*` custom properties are inherited, so a theme on `<nav-sim>` reaches every instrument in it. */
export default {
  title: 'Guides/Themes',
  component: 'nav-sim',
  argTypes: themeArgTypesOf('nav-map'),
};

const story = storyMaker('nav-sim');

const deck = (style = ROW) => html`
  <nav-sim heading="40" radar-range="110" style="${style}">
    <nav-map style="${WIDE}">${HARBOUR}</nav-map>
    <radar-compass contacts="all"></radar-compass>
    <collision-readout style="width: 100%"></collision-readout>
  </nav-sim>
`;

/** One property is enough. `light-dark()` gives it a value for each scheme. */
export const OwnAccent = story(deck(), { '--nav-accent': 'light-dark(#6d3fd1, #b9a0ff)' });

/** `color-scheme` holds the built-in dark theme, whatever the page around it does. */
export const AlwaysDark = story(deck(`${ROW}; color-scheme: dark`));

/** Every property set: a green screen with square corners. */
export const Phosphor = story(deck(), {
  '--nav-background': '#04120a',
  '--nav-foreground': '#b8ffcf',
  '--nav-muted': '#5fbf82',
  '--nav-grid': '#10361f',
  '--nav-accent': '#3dff8a',
  '--nav-alert': '#ffc247',
  '--nav-solid': '#0c2c19',
  '--nav-wall': '#3fa868',
  '--nav-font': 'ui-monospace, monospace',
  '--nav-radius': '0px',
});

/** Ink on paper, with a serif face. */
export const PaperChart = story(deck(), {
  '--nav-background': '#faf4e4',
  '--nav-foreground': '#2e2618',
  '--nav-muted': '#6b5c40',
  '--nav-grid': '#e5d9ba',
  '--nav-accent': '#1d4f8c',
  '--nav-alert': '#a8231c',
  '--nav-solid': '#e6cf98',
  '--nav-wall': '#6b5c40',
  '--nav-font': 'Georgia, serif',
  '--nav-radius': '3px',
});
