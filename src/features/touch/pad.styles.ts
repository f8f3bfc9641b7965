import { css } from 'lit';

export const padStyles = css`
  .pad span {
    flex: 1;
  }
  .pad button {
    flex: 0 1 max(64px, 5.3em);
    min-width: 0;
    height: max(44px, 3.6em);
    color: var(--_foreground);
    touch-action: pan-y;
    -webkit-user-select: none;
    user-select: none;
  }
  /* In a small box of a fixed height, the picture has it all. See pad-fit.ts. */
  [data-pad] .pad {
    position: absolute;
    inset: auto 0 0;
    border: 0;
  }
  [data-pad]:not(:focus-within) .pad {
    display: none;
  }
  [data-pad='over'] .pad button {
    background: color-mix(in srgb, var(--_background) 60%, transparent);
  }
  .frame[data-pad='beneath']:focus-within {
    z-index: 1;
    contain: layout style;
  }
  [data-pad='beneath'] .stage {
    overflow: clip;
    border-radius: inherit;
  }
  [data-pad='beneath'] .pad {
    inset: 100% 0 auto;
    border: 1px solid var(--_border);
    border-radius: var(--_radius);
    background: var(--_background);
  }
`;
