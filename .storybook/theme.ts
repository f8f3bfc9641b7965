import { create } from 'storybook/theming';

/** `npm run site` puts this same build in a folder beside the demos. */
const isInSite = /\/storybook\/[^/]*$/.test(location.pathname);

/** Storybook's own frame and docs pages follow the system, as the instruments do. */
export const theme = create({
  base: matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light',
  brandTitle: 'navdeck',
  ...(isInSite && {
    brandTitle: '← navdeck demos',
    brandUrl: '../index.html',
    brandTarget: '_self',
  }),
});
