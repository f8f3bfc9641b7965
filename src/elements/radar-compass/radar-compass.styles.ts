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
  .stage {
    container-type: inline-size;
  }
  /* A small dial leaves room for the icons alone. */
  @container (width < 200px) {
    .tools {
      inset: 2px 2px 2px auto;
    }
    .tools button {
      min-width: 24px;
      height: 24px;
      border: 0;
      background: none;
    }
  }
`;
