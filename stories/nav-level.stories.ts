import type { Meta } from '@storybook/web-components-vite';
import { html, storyMaker } from './support/story.js';

export default { title: 'World/nav-level', component: 'nav-level' } satisfies Meta;

const story = storyMaker('nav-level');

/** The first level is won by clearing its wave, and the second at its finish. Score and lives carry over. */
export const TwoLevels = story(html`
  <nav-sim theme="phosphor" storage-key="long-way-home">
    <asteroid-field game waves="1"></asteroid-field>
    <nav-level label="The belt">
      <nav-asteroid x="100" y="100" heading="120"></nav-asteroid>
    </nav-level>
    <nav-level label="The gate">
      <nav-craft
        x="700"
        y="80"
        max-speed="60"
        pilot="chase"
        harmful
        fires="2"
        score="200"
      ></nav-craft>
      <nav-zone rect="740,190 50,70" finish></nav-zone>
    </nav-level>
  </nav-sim>
`);
