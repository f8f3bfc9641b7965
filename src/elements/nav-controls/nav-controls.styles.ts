import { css } from 'lit';

export const styles = css`
  :host {
    --_width: 480px;
    --_growth: calc(8px + 100cqi / 120);
  }
  .stage {
    display: none;
  }
  .bar {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.5em;
    padding: 0.6em;
  }
  .bar button,
  select {
    --_button: max(32px, 2.7em);
  }
  select {
    height: var(--_button);
    padding: 0 0.4em;
    border: 1px solid var(--_border);
    border-radius: var(--_button-radius);
    background: var(--_background);
    color: inherit;
    font: inherit;
  }
  .time {
    flex: 1 0 auto;
    padding-inline: 0.4em;
    font-size: 1.15em;
    font-weight: 600;
    text-align: end;
  }
  input {
    flex: 1000 1 8em;
    min-width: 0;
    height: max(32px, 2.7em);
    margin: 0;
    accent-color: var(--_accent);
  }
  [aria-disabled] {
    opacity: 0.4;
    cursor: default;
  }
  @media print {
    :host {
      display: none !important;
    }
  }
  .over {
    color: var(--_alert);
  }
`;
