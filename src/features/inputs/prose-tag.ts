import { css } from 'lit';
import type { CSSResultGroup } from 'lit';
import type { Language } from '../../draw/frame.js';
import { Member } from '../../runtime/element/member.js';
import { setting, WORDS } from '../../runtime/element/setting.js';
import { createLanguage, localeOf } from '../../runtime/speech/language.js';
import type { Words } from '../../runtime/speech/language.js';
import { setState } from '../../runtime/world/states.js';

const styles = css`
  :host {
    display: block;
    margin-block: 0.6em;
    --_accent: var(--nav-accent, light-dark(#00708a, #45cfe3));
    --_line: color-mix(in srgb, currentColor 55%, transparent);
  }
  :host([hidden]) {
    display: none !important;
  }
  :host(:state(paper)) {
    --_accent: var(--nav-accent, light-dark(#1c4e9c, #8fb4f0));
  }
  * {
    box-sizing: border-box;
  }
  input,
  select,
  button {
    margin: 0;
    color: inherit;
    font: inherit;
    font-variant-numeric: lining-nums tabular-nums;
    accent-color: var(--_accent);
  }
  .field,
  select,
  button {
    min-height: max(32px, 2em);
    max-width: 100%;
    padding: 0 0.55em;
    border: 1px solid var(--_line);
    border-radius: var(--nav-radius, 5px);
    background: none;
  }
  option {
    background: Canvas;
    color: CanvasText;
  }
  button,
  select {
    cursor: pointer;
  }
  :focus-visible {
    outline: 2px solid var(--_accent);
    outline-offset: 1px;
  }
  :disabled {
    opacity: 0.5;
    cursor: default;
  }
  @media (pointer: coarse) {
    .field,
    select,
    button {
      min-height: 44px;
      /* A phone zooms in on a field with smaller text. */
      font-size: max(16px, 1em);
    }
  }
`;

/** A tag that stands among a page's own sentences, and takes their font and their colour. */
export abstract class ProseTag extends Member {
  static override styles: CSSResultGroup = styles;
  static override shadowRootOptions: ShadowRootInit = { mode: 'open', delegatesFocus: true };
  /** Its own words, in English. */
  static words: Words = {};

  /** Replacements for the words that it shows and says, as JSON. */
  @setting(WORDS) words: Words | undefined = undefined;

  /** @internal */
  protected override readonly holdsContent = true;
  /** @internal */
  readonly language: Language = createLanguage(
    () => localeOf(this),
    (key) =>
      this.words?.[key] ??
      this.world?.words?.[key] ??
      (this.constructor as typeof ProseTag).words[key],
  );

  protected override worldChanged(): void {
    this.requestUpdate();
  }

  protected override updated(): void {
    super.updated();
    setState(this, 'paper', this.world?.theme === 'paper');
  }
}

/** Keys in a field are not for an instrument round it, or for a slide show. */
export const keepKeysInField = (event: KeyboardEvent) => {
  if (event.key !== 'Escape') event.stopPropagation();
};
