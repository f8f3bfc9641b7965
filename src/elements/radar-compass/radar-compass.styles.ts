import { css } from 'lit';

export const compassStyles = css`
  /* A round dial leaves room for one button in each corner. */
  .tools {
    bottom: 7px;
    flex-direction: column;
    justify-content: space-between;
    pointer-events: none;
  }
  button {
    pointer-events: auto;
  }
`;
