import { css } from 'lit';

export const compassStyles = css`
  /* A round dial leaves room for one button in each corner. */
  .tools {
    bottom: 0.6em;
    flex-flow: column;
    justify-content: space-between;
    pointer-events: none;
  }
  button {
    pointer-events: auto;
  }
  /* A small dial leaves room for the icons alone. */
  @container stage (width < 200px) {
    .tools {
      inset: 2px 2px 2px auto;
    }
    .tools button {
      border: 0;
      background: none;
    }
  }
`;
