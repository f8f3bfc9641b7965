import 'navdeck';
import { setCustomElementsManifest } from '@storybook/web-components-vite';
import type { Preview } from '@storybook/web-components-vite';
import manifest from '../custom-elements.json';
import { argTypesOf } from '../stories/support/arg-types.js';
import type { Story } from '../stories/support/markup.js';
import { clearHiddenStory } from './clear-hidden-story.js';
import { DocsPage } from './docs-page.js';
import { logEvents } from './log-events.js';
import { sourceOf } from './source.js';
import { renderOnStage } from './stage.js';
import { theme } from './theme.js';

setCustomElementsManifest(manifest);
logEvents();

export default {
  tags: ['autodocs'],
  beforeEach: clearHiddenStory,
  render: renderOnStage,
  globalTypes: {
    scheme: {
      description: 'The page’s colour scheme',
      toolbar: {
        dynamicTitle: true,
        items: [
          { value: 'system', title: 'System', icon: 'mirror' },
          { value: 'light', title: 'Light', icon: 'sun' },
          { value: 'dark', title: 'Dark', icon: 'moon' },
        ],
      },
    },
  },
  initialGlobals: { scheme: 'system' },
  parameters: {
    layout: 'fullscreen',
    a11y: { test: 'error' },
    // A story's values live in its markup, where Storybook cannot write them back.
    controls: { expanded: true, disableSaveFromUI: true },
    docs: {
      theme,
      page: DocsPage,
      codePanel: true,
      extractArgTypes: argTypesOf,
      source: { transform: (_: string, context: Story) => sourceOf(context) },
    },
    options: {
      storySort: {
        order: [
          'Showcase',
          ['Combinations', 'The lesson', 'Explanations', 'The dive', 'The arcade game'],
          'Instruments',
          ['radar-compass', 'nav-map', 'asteroid-field', 'collision-readout', 'nav-controls'],
          'World',
          [
            'nav-sim',
            'nav-craft',
            'nav-obstacle',
            'nav-zone',
            'nav-mark',
            'nav-waypoint',
            'nav-asteroid',
            'nav-feed',
          ],
          'Prose',
          'Guides',
          ['Themes', 'Stripped forms', 'Slots and states', 'Live craft', 'Bad input'],
        ],
      },
    },
  },
} satisfies Preview;
