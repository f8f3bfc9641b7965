import type { Meta } from '@storybook/web-components-vite';
import { themeArgTypesOf } from './support/arg-types.js';
import { HARBOUR, ROW, WIDE } from './support/scenery.js';
import { html, storyMaker } from './support/story.js';

/**
 * `theme` on `<nav-sim>` reaches every instrument of its world. An instrument's own `theme` wins,
 * and the inherited `--nav-*` custom properties win over both.
 */
export default {
  title: 'Guides/Themes',
  component: 'nav-sim',
  argTypes: themeArgTypesOf('nav-map'),
} satisfies Meta;

const story = storyMaker('nav-sim');

const fourInstruments = (theme: string) => html`
  <nav-sim
    theme="${theme}"
    heading="40"
    radius="8"
    radar-range="110"
    style="${ROW}; max-width: 770px"
  >
    <nav-map style="flex: 1 1 50%">
      ${HARBOUR}
      <nav-waypoint label="Berth" x="525" y="105" heading="90"></nav-waypoint>
    </nav-map>
    <radar-compass contacts="all"></radar-compass>
    <asteroid-field game style="flex: 1 1 50%"></asteroid-field>
    <collision-readout fields="heading position speed distance bearing"></collision-readout>
  </nav-sim>
`;

const deck = (style = ROW) => html`
  <nav-sim heading="40" radar-range="110" style="${style}">
    <nav-map style="${WIDE}">${HARBOUR}</nav-map>
    <radar-compass contacts="all"></radar-compass>
    <collision-readout style="width: 100%"></collision-readout>
  </nav-sim>
`;

/** A printed chart, with hatched land and a compass rose. */
export const Paper = story(fourInstruments('paper'));

/** A vector display, whose lines glow. */
export const Phosphor = story(fourInstruments('phosphor'));

/** Dim and red, for a dark bridge. */
export const Night = story(fourInstruments('night'));

/** The first dial has its world's theme, and the others have their own. */
export const OnePerInstrument = story(html`
  <nav-sim theme="paper" heading="40" radar-range="110" style="${ROW}">
    ${HARBOUR}
    <radar-compass></radar-compass>
    <radar-compass theme="phosphor"></radar-compass>
    <radar-compass theme="night"></radar-compass>
  </nav-sim>
`);

/** The default theme is light or dark, as the page is. `color-scheme` holds it to one. */
export const AlwaysDark = story(deck(`${ROW}; color-scheme: dark`));

/** One property is enough. `light-dark()` gives it a value for each scheme. */
export const OwnAccent = story(deck(), { '--nav-accent': 'light-dark(#6d3fd1, #b9a0ff)' });

/** A theme of your own from the properties alone: a blueprint. */
export const OwnTheme = story(deck(), {
  '--nav-background': '#123a6b',
  '--nav-foreground': '#ffffff',
  '--nav-muted': '#b5cdea',
  '--nav-grid': '#2a5488',
  '--nav-accent': '#8fe3ff',
  '--nav-alert': '#ffb3a7',
  '--nav-craft': '#ffe066',
  '--nav-contact': '#8fe3ff',
  '--nav-solid': '#1c4a82',
  '--nav-wall': '#ffffff',
  '--nav-font': 'ui-monospace, monospace',
  '--nav-font-size': '13px',
  '--nav-line-width': '1.5px',
  '--nav-radius': '0px',
});
