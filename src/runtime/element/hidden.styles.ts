import { css } from 'lit';

/** For tags that only carry data, so that they take no cell in a page's grid. */
export const hiddenStyles = css`
  :host {
    display: none !important;
  }
`;
