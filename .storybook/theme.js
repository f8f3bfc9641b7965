import { create } from 'storybook/theming';

/** Storybook's own frame and docs pages follow the system, as the instruments do. */
export const theme = create({
  base: matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light',
  brandTitle: 'navdeck',
});
