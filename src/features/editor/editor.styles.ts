import { css } from 'lit';

export const editorStyles = css`
  @media print {
    .editor {
      display: none !important;
    }
  }
  .selects {
    touch-action: pan-y;
  }
  .editor {
    --_button: max(28px, 2.35em);
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.45em;
    padding: 0.6em;
    font-size: min(1em, var(--nav-font-size, 14px));
  }
  :is(.phosphor, .night) .editor {
    color-scheme: dark;
  }
  .editor [part~='centre'] {
    display: none;
  }
  .toolbar,
  .inspector,
  .group,
  .editor label {
    display: flex;
    align-items: center;
    gap: 2px;
  }
  .toolbar,
  .inspector,
  .toolbar .group {
    flex-wrap: wrap;
  }
  .toolbar,
  .inspector {
    gap: 0.35em 0.7em;
  }
  /* Of a fixed height, so that the chart stays put under a press that selects something. */
  .inspector {
    align-content: start;
    height: calc(3 * var(--_button) + 0.7em + 4px);
    margin: -2px;
    padding: 2px;
    overflow: auto;
  }
  .editor label {
    gap: 0.35em;
    min-height: var(--_button);
  }
  .editor :is(label, p) {
    color: var(--_muted);
  }
  .editor [name='level'] {
    max-width: 22cqi;
  }
  .editor .news {
    flex: 1;
    overflow: hidden;
    color: var(--_foreground);
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .editor :is(select, input:not([type='checkbox'])) {
    max-width: 11em;
    height: var(--_button);
    padding: 0 0.35em;
    border: 1px solid var(--_border);
    border-radius: var(--_button-radius);
    background: var(--_background);
    color: var(--_foreground);
    font: inherit;
  }
  .editor input {
    width: 6.5em;
    margin: 0;
    accent-color: var(--_accent);
  }
  .editor .number {
    width: 3.5em;
  }
  .editor [type='checkbox'] {
    width: auto;
  }
  .editor.editor [type='color'] {
    width: var(--_button);
    padding: 2px;
  }
  .editor [aria-pressed='true'],
  .editor .switch {
    border-color: var(--_accent);
    background: var(--_accent);
    color: var(--_background);
  }
  .editor .switch {
    flex: none;
    margin-inline-start: 0.5em;
    padding: 0 0.8em;
    font-weight: 600;
  }
  .editor [aria-disabled] {
    opacity: 0.4;
    cursor: default;
  }
  .frame:has(.editor) .handle {
    color: var(--_accent);
  }
  .frame:has(.editor) .handle::after {
    background: var(--_background);
  }
  @media (forced-colors: active) {
    .editor [aria-pressed='true'] {
      outline: 2px solid Highlight;
    }
  }
  @media (pointer: coarse) {
    .editor {
      --_button: 40px;
    }
    .editor .keys {
      display: none;
    }
    /* A phone zooms the page in on a field with smaller text. */
    .editor input {
      font-size: 16px !important;
    }
  }
  @container (width > 620px) {
    .inspector {
      height: calc(2 * var(--_button) + 0.35em + 4px);
    }
  }
  @container (width < 420px) {
    /* On a phone, room that is kept for fields would be a screenful of nothing. */
    .inspector {
      height: auto;
    }
    .editor .news {
      display: grid;
      align-content: safe center;
      height: 2.9em;
      white-space: normal;
    }
  }
`;
