import { css } from 'lit';

export const lessonStyles = css`
  .lesson {
    container-type: inline-size;
    padding: 0;
  }
  /* The hint about keys would cover the figure of a reader who is using the pointer. */
  .frame:has(.lesson) canvas:not(:focus-visible) ~ #hint.new {
    display: none;
  }
  /* Of a fixed height, so that the page stays put as the sentences change. */
  .working {
    height: calc(var(--_lines) * 1.45em + 2.5em);
    padding: 0.75em 1.1em;
    overflow: auto;
    outline-offset: -3px;
  }
  .working p + p {
    margin-top: 0.33em;
  }
  @container (width < 35em) {
    .working {
      height: calc(round(up, var(--_lines) * 1.4, 1) * 1.45em + 2.5em);
    }
  }
`;
