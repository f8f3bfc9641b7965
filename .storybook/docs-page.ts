import { Controls, Description, Primary, Stories, Title } from '@storybook/addon-docs/blocks';
import { createElement, Fragment } from 'react';

/** Storybook's usual page shows the first story twice, which would repeat its ids. */
export const DocsPage = () =>
  createElement(
    Fragment,
    null,
    createElement(Title),
    createElement(Description, { of: 'meta' }),
    createElement(Description, { of: 'story' }),
    createElement(Primary),
    createElement(Controls),
    createElement(Stories, { includePrimary: false }),
  );
