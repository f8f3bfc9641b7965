import { css } from 'lit';

export const styles = css`
  /* A finger that starts upwards or downwards still scrolls the page. */
  .pans {
    cursor: grab;
    touch-action: pan-y;
  }
  .handle {
    position: absolute;
    min-width: 24px;
    height: 24px;
    margin: -12px;
    border: 0;
    border-radius: 50%;
    background: none;
    cursor: move;
    touch-action: none;
    forced-color-adjust: none;
  }
  @media (any-pointer: coarse) {
    .handle {
      min-width: 44px;
      height: 44px;
      margin: -22px;
    }
  }
  .handle::after {
    content: '';
    width: 0.5em;
    height: 0.5em;
    border: 1.5px solid;
    border-radius: 50%;
  }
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
  .log b {
    flex: 1 0 min(100%, 22em);
    color: var(--_foreground);
    font-weight: 600;
  }
  .log .arrived {
    color: var(--_accent);
  }
  /* On a small chart they would lie on the briefing. */
  @container stage (height < 230px) {
    .card ~ .tools {
      display: none;
    }
  }
  /* There is room for one row of buttons, and the keys still do what these do. */
  @container stage (width < 150px) {
    [part~='centre'],
    [part~='reset'] {
      display: none;
    }
  }
  .credit {
    position: absolute;
    right: 0;
    bottom: 0;
    padding: 0.1em 0.9em 0.15em 0.6em;
    background: var(--_background);
    color: var(--_muted);
    font-size: 0.85em;
    overflow-wrap: anywhere;
  }
  progress {
    display: block;
    width: 100%;
    accent-color: var(--_accent);
  }
  /* A quick load shows nothing. */
  .loading {
    animation: wait 0.25s step-end;
  }
  @keyframes wait {
    from {
      visibility: hidden;
    }
  }
`;
