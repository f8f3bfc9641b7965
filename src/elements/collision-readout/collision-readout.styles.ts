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
  /* Fixed columns and single lines, so that no figure can move another. */
  dl {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(230px, 100%), 1fr));
    column-gap: 24px;
    margin: 0;
    padding: 8px 12px 2px;
  }
  dl div {
    display: flex;
    gap: 8px;
    height: 20px;
    border-bottom: 1px solid color-mix(in srgb, var(--_grid) 55%, transparent);
    line-height: 19px;
    white-space: nowrap;
  }
  /* Figures run left to right in any script, so they line up only if they end at the right. */
  dl div:dir(rtl) {
    flex-direction: row-reverse;
  }
  dt {
    min-width: 0;
    overflow: hidden;
    color: var(--_muted);
    text-overflow: ellipsis;
  }
  dd {
    display: flex;
    flex: 1 0 0;
    justify-content: end;
    margin: 0;
    direction: ltr;
  }
  b {
    font-weight: 600;
  }
  small {
    width: calc(var(--_unit) * 1ch + 2px);
    padding-left: 2px;
    color: var(--_muted);
    font-size: 11px;
    text-align: left;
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
