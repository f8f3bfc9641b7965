import { css, html } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { live } from 'lit/directives/live.js';
import { craftReference } from '../../runtime/element/references.js';
import type { Reference } from '../../runtime/element/references.js';
import { idIn, normal, setting, TEXT } from '../../runtime/element/setting.js';
import { fire } from '../../runtime/world/events.js';
import { setState } from '../../runtime/world/states.js';
import { ANY_NUMBER, LENGTH } from '../../sim/check.js';
import { parseNumber } from '../../text/typed-number.js';
import { agreesWithin, askedFor, worthOf } from './answers.js';
import { keepKeysInField, ProseTag } from './prose-tag.js';

const styles = css`
  :host {
    margin-block: 1em;
  }
  .answer {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.3em 0.6em;
    margin-top: 0.4em;
  }
  .field {
    width: 7em;
  }
  button {
    padding-inline: 0.9em;
    border-color: var(--_accent);
    background: color-mix(in srgb, var(--_accent) 14%, transparent);
    font-weight: 600;
  }
  /* It has its room from the start, so that a verdict moves nothing. */
  [part='verdict'] {
    flex: 1 1 9em;
    min-height: 1lh;
  }
  b {
    color: color-mix(in srgb, var(--_verdict) 75%, currentColor);
  }
  :host(:state(right)) {
    --_verdict: #12903f;
  }
  :host(:state(wrong)) {
    --_verdict: var(--nav-alert, #d63c1c);
  }
  @media print {
    :host {
      break-inside: avoid;
    }
    .answer {
      min-height: 3em;
    }
    button,
    [part='verdict'] {
      display: none;
    }
    .field {
      width: 14em;
      height: 3em;
      border-width: 0 0 1px;
      border-radius: 0;
    }
  }
`;

type Verdict = 'right' | 'wrong' | 'noNumber' | 'unknown';

/**
 * A question about the figure, which the reader answers with a number or by moving the figure. It takes part in a form.
 *
 * @tag nav-question
 * @fires {CustomEvent} nav-answer - An answer has been judged. The detail has `answer` and `right`.
 * @slot - The question.
 * @slot right - Replaces the words for a right answer.
 * @slot wrong - Replaces the words for a wrong one.
 * @csspart field - Where the answer is typed.
 * @csspart button - The button that checks it.
 * @csspart verdict - What is said of it.
 * @cssstate right - The last answer was right.
 * @cssstate wrong - The last answer was wrong.
 */
export class NavQuestion extends ProseTag {
  static override styles = [ProseTag.styles, styles];
  static override words = {
    check: 'Check',
    answerRight: 'Right.',
    answerWrong: 'Not quite.',
    answerNoNumber: 'Type a number.',
    answerUnknown: 'The figure has no such value now.',
  };
  /** @internal */
  static readonly formAssociated = true;

  /** The field of the readout that it asks about. It must be one number. */
  @setting(TEXT) field: string | undefined = undefined;
  /** How far off a right answer may be. By default 1% or 0.05, whichever is more, and half a degree for an angle. */
  @setting(LENGTH) within: number | undefined = undefined;
  /** The reader types nothing, and has to move the figure until the field has this value. */
  @setting(ANY_NUMBER) equals: number | undefined = undefined;
  /** The name under which a form submits the answer. */
  @setting(TEXT) name: string | undefined = undefined;
  /** The id of the craft that it asks about. By default it is the main one. */
  @setting(TEXT) craftId: string | undefined = undefined;

  #text = '';
  #verdict: Verdict | undefined;
  /** Counts the tries, so that the same verdict is heard again. */
  #tries = 0;
  #isDisabled = false;

  /** @internal */
  protected override get references(): Reference[] {
    const name = normal(this.field ?? '');
    const message = `expected a field that is one number, such as distance, bearing or height, found "${name.slice(0, 60)}"`;
    return [
      { attribute: 'field', message, isFound: () => !!askedFor(name) },
      ...craftReference('craft-id', this.craftId),
    ];
  }

  /** Takes away the answer and its verdict, as a form's reset does. */
  reset(): void {
    this.#setText('');
    this.#judged(undefined);
  }

  /** @internal */
  formResetCallback(): void {
    this.reset();
  }

  /** @internal */
  formDisabledCallback(isDisabled: boolean): void {
    this.#isDisabled = isDisabled;
    this.requestUpdate();
  }

  /** @internal */
  formStateRestoreCallback(text: unknown): void {
    if (typeof text === 'string') this.#setText(text);
  }

  protected join(): void {
    this.#setText(this.#text);
  }

  protected override settingChanged(name: string): void {
    super.settingChanged(name);
    if (['field', 'equals'].includes(name) && this.hasUpdated) this.reset();
  }

  protected override willUpdate(): void {
    // A form knows a control only by its attribute.
    if (this.name === undefined) this.removeAttribute('name');
    else if (this.name !== this.getAttribute('name')) this.setAttribute('name', this.name);
  }

  protected override render() {
    const onKeyDown = (event: KeyboardEvent) => {
      if (event.key === 'Enter' && !event.isComposing) this.#check();
    };
    const field = html`<input
      class="field"
      part="field"
      aria-labelledby="question"
      autocomplete="off"
      enterkeyhint="done"
      ?disabled=${this.#isDisabled}
      .value=${live(this.#text)}
      @input=${({ target }: Event) => this.#setText((target as HTMLInputElement).value)}
      @keydown=${onKeyDown}
    />`;
    return html`<div role="group" aria-labelledby="question">
      <div id="question"><slot></slot></div>
      <div class="answer" @keydown=${keepKeysInField}>
        ${this.equals === undefined ? field : ''}
        <button part="button" ?disabled=${this.#isDisabled} @click=${() => this.#check()}>
          ${this.language.word('check')}
        </button>
        <span part="verdict" role="status">${keyed(this.#tries, this.#writeVerdict())}</span>
      </div>
    </div>`;
  }

  #writeVerdict() {
    const { word } = this.language;
    const verdict = this.#verdict;
    if (verdict === 'right')
      return html`<b aria-hidden="true">&check;</b>
        <slot name="right"><b>${word('answerRight')}</b></slot>`;
    if (verdict === 'wrong')
      return html`<b aria-hidden="true">&cross;</b>
        <slot name="wrong"><b>${word('answerWrong')}</b></slot>`;
    return verdict ? html`${word(verdict === 'unknown' ? 'answerUnknown' : 'answerNoNumber')}` : '';
  }

  #setText(text: string): void {
    this.#text = text;
    this.attachInternals().setFormValue(text);
    this.requestUpdate();
  }

  #judged(verdict: Verdict | undefined): void {
    this.#verdict = verdict;
    this.#tries++;
    setState(this, 'right', verdict === 'right');
    setState(this, 'wrong', verdict === 'wrong');
    this.requestUpdate();
  }

  #check(): void {
    const { world, equals, within } = this;
    const asked = askedFor(normal(this.field ?? ''));
    const craft = world?.sim.craftById(idIn(this.craftId) ?? world.sim.view.craft.id);
    const typed = parseNumber(this.#text);
    if (equals === undefined && !typed) return this.#judged('noNumber');
    const present = world && craft && asked?.value(craft, world);
    if (!world || !asked || typeof present !== 'number') return this.#judged('unknown');
    const isTyped = equals === undefined && typed;
    const answer = isTyped ? typed.value * worthOf(typed.unit, asked, world) : present;
    const right = agreesWithin(answer, equals ?? present, asked, within);
    if (!isTyped) this.#setText(String(Number(present.toPrecision(6))));
    this.#judged(right ? 'right' : 'wrong');
    fire(this, 'nav-answer', { answer, right });
  }
}

export default NavQuestion;
