import type { StoryObj } from '@storybook/web-components-vite';
import { readArgs } from './markup.js';
import type { Args } from './markup.js';

/** Gives plain text. The name lets Prettier and editors treat it as HTML. */
export const html = String.raw;

/** Gives the function that makes a story from markup, with controls for its first `component`. */
export const storyMaker =
  (component: string) =>
  (markup: string, moreArgs: Args = {}): StoryObj<Args> => ({
    args: { ...readArgs(component, markup), ...moreArgs },
    parameters: { markup },
  });
