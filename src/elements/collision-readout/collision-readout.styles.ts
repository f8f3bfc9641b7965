import { css } from 'lit';

export const styles = css`
  .frame {
    flex-direction: column-reverse;
  }
  .stage {
    height: 60px;
    min-height: 44px;
    aspect-ratio: auto;
  }
  .pad {
    order: -1;
  }
  .tools {
    top: 18px;
    right: auto;
    left: 12px;
  }
  /* Each figure has its room kept, so that none can move another. */
  dl {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(230px, 100%), 1fr));
    column-gap: 24px;
    margin: 0;
    padding: 8px 12px 2px;
  }
  dl div {
    display: flex;
    /* Where both do not fit, the figure goes beneath its caption. */
    flex-wrap: wrap;
    gap: 0 8px;
    border-bottom: 1px solid color-mix(in srgb, var(--_grid) 55%, transparent);
    line-height: 19px;
  }
  /* Figures run left to right in any script, so they line up only if they end at the right. */
  dl div:dir(rtl) {
    flex-direction: row-reverse;
  }
  dt {
    color: var(--_muted);
  }
  dd {
    display: flex;
    flex: 1 1 calc((var(--_figure) + var(--_unit)) * 1ch);
    justify-content: end;
    align-items: end;
    min-width: 0;
    margin: 0;
    direction: ltr;
    text-align: right;
  }
  b {
    font-weight: 600;
  }
  /* The units' column gives way before a figure does. */
  small {
    flex: 0 1000 calc(var(--_unit) * 1ch + 2px);
    padding-left: 2px;
    color: var(--_muted);
    font-size: 11px;
    text-align: left;
    white-space: nowrap;
  }
  .hit b {
    margin: 1px -5px;
    padding: 0 5px;
    border-radius: 4px;
    outline: 1px solid transparent;
    background: var(--_alert);
    color: var(--_background);
    line-height: 17px;
  }
`;
