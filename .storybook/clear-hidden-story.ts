import type { StoryContext } from '@storybook/web-components-vite';

/**
 * Storybook only hides the last story when a docs page opens. It would go on running, and its ids
 * would come first in the document, so the page's own tags and scripts would join its world.
 */
export function clearHiddenStory({ viewMode }: StoryContext) {
  if (viewMode === 'docs') document.getElementById('storybook-root')?.replaceChildren();
}
