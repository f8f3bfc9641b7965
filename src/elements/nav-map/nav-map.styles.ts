import { css } from 'lit';

export const styles = css`
  /* A finger that starts upwards or downwards still scrolls the page. */
  .pans {
    cursor: grab;
    touch-action: pan-y;
  }
  /* There is room for one row of buttons, and the keys still do what these do. */
  @container stage (width < 150px) {
    [part~='centre'],
    [part~='reset'] {
      display: none;
    }
  }
`;
