import { existsSync } from 'node:fs';
import { serveFolder } from '../../scripts/browsers/serve-folder.js';

const BUILT = new URL('../../storybook-static/', import.meta.url);

/** Serves the built Storybook on loopback. */
export function serveStorybook() {
  if (!existsSync(new URL('index.json', BUILT)))
    throw new Error('Run `npx storybook build` first.');
  return serveFolder(BUILT);
}
