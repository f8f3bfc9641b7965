import { css } from 'lit';

export const arcadeStyles = css`
  .status {
    position: absolute;
    top: 0.9em;
    /* Room for two buttons. */
    right: calc(2 * var(--_button) + 1.5em);
    left: 1.1em;
    display: flex;
    flex-wrap: wrap;
    gap: 0 1.3em;
    color: var(--_muted);
    text-transform: var(--_caption-case);
    /* Asteroids pass beneath it. */
    text-shadow:
      0 0 0.2em var(--_background),
      0 0 0.2em var(--_background),
      0 0 0.4em var(--_background);
    white-space: nowrap;
    pointer-events: none;
  }
  .status [part='score'] {
    min-width: 6.5em;
    color: var(--_foreground);
    font-weight: 600;
  }
  /* On a small canvas the buttons stand in a column, and all else keeps to the left of it. */
  @container stage (width < 300px) or (height < 190px) {
    .tools {
      --_button: 24px;
      top: 3px;
      right: 3px;
      flex-direction: column;
    }
    .stage > .card {
      right: 30px;
      left: clamp(3px, 50cqi - 70px, 30px);
      max-width: calc(100% - 30px - clamp(3px, 50cqi - 70px, 30px));
    }
    .status {
      top: 0.45em;
      right: 30px;
      left: 0.7em;
      gap: 0 0.7em;
      line-height: 1.15;
    }
    .status [part='score'] {
      min-width: 0;
    }
  }
  @container stage (width < 170px) {
    [part='wave'] {
      display: none;
    }
  }
  /* A card fills a canvas this small, and the line would show round its edges. */
  @container stage (height < 190px) {
    .card:not(.low, .passing) ~ .status {
      display: none;
    }
  }
  @container stage (height < 135px) {
    .card.card ~ .status {
      display: none;
    }
  }
`;
