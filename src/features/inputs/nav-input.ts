import { css, html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import type { OnLeave } from '../../runtime/element/add-ons.js';
import { findById } from '../../runtime/element/connection.js';
import { NavElement } from '../../runtime/element/nav-element.js';
import type { Reference } from '../../runtime/element/references.js';
import {
  attributeTextOf,
  FLAG,
  idIn,
  normal,
  setting,
  TEXT,
  toNumber,
} from '../../runtime/element/setting.js';
import type { Parser } from '../../runtime/element/setting.js';
import { setState } from '../../runtime/world/states.js';
import type { World } from '../../runtime/world/world.js';
import { ANY_NUMBER, between } from '../../sim/check.js';
import { alternativesOf } from './alternatives.js';
import { Binding } from './binding.js';
import { inlineNumber } from './inline-number.js';
import { keepKeysInField, ProseTag } from './prose-tag.js';
import { numberText, scaleOf } from './scale.js';
import type { Scale } from './scale.js';

const styles = css`
  label {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.2em 0.7em;
  }
  [type='range'] {
    flex: 1 1 5em;
    min-width: 0;
    max-width: 20em;
    height: max(32px, 2em);
  }
  [type='checkbox'] {
    order: -1;
    width: 1.15em;
    height: 1.15em;
  }
  [part='value'] {
    min-width: calc(var(--_digits, 0) * 1ch);
    font-variant-numeric: lining-nums tabular-nums;
    font-weight: 600;
    white-space: nowrap;
  }
  :host(:state(inline)) {
    display: inline;
    margin: 0;
  }
  :host(:state(inline)) label {
    display: inline;
  }
  :host(:state(inline)) select {
    min-height: 0;
    padding: 0 0.2em;
  }
  .number {
    width: calc(var(--_digits) * 1ch + 0.6em);
    padding: 0;
    border: 0;
    border-bottom: 2px dotted var(--_accent);
    border-radius: 0;
    background: color-mix(in srgb, var(--_accent) 12%, transparent);
    font-weight: 600;
    line-height: 1.25;
    text-align: center;
    cursor: ew-resize;
    /* A finger that starts upwards or downwards still scrolls the page. */
    touch-action: pan-y;
  }
  .number:focus {
    cursor: text;
  }
  /* On paper it is its value. */
  @media print {
    [type='range'] {
      display: none;
    }
    select,
    .number {
      appearance: none;
      border: 0;
      background: none;
      font-weight: 600;
    }
  }
`;

const BLANK = '{}';

const TEMPLATE: Parser = {
  allowed: 'text with {} in it',
  read: (value) => (String(value).includes(BLANK) ? String(value) : undefined),
};

/** What stands in a text where its template has the first blank. */
function blankIn(template: string, text: string): string | undefined {
  const pieces = template.split(BLANK).map((piece) => piece.replace(/[^\w\s]/g, '\\$&'));
  return new RegExp(`^${pieces.join('(.*?)')}$`, 's').exec(text)?.[1];
}

/**
 * Lets the reader set one attribute of a tag: by a slider, a list, a checkbox or a number in a sentence.
 *
 * @tag nav-input
 * @slot - Its label.
 * @slot poster - Its value as text, until the script has come.
 * @csspart control - The slider, list, checkbox or number.
 * @csspart value - The figure beside a slider.
 */
export class NavInput extends ProseTag {
  static override styles = [ProseTag.styles, styles];
  static override words = { stageOf: '{number} of {count}' };

  /** The attribute that it sets. It is never one that holds an address. */
  @setting(TEXT) attribute: string | undefined = undefined;
  /** The id of the tag that has the attribute. By default it is its `<nav-sim>`. */
  @setting(TEXT) target: string | undefined = undefined;
  /** The least number. By default it is 0, or the least that the attribute takes. */
  @setting(ANY_NUMBER) min: number | undefined = undefined;
  /** The greatest number. By default it is a round one of about twice the first value. */
  @setting(ANY_NUMBER) max: number | undefined = undefined;
  /** How far apart the numbers are. */
  @setting(between(1e-12, 1e12)) step: number | undefined = undefined;
  /** The values to choose among, parted by `|`. Lists of names, as `steps` takes, are gone through with a slider. */
  @setting(TEXT) values: string | undefined = undefined;
  /** The attribute's text, in which `{}` stands for the value. */
  @setting(TEMPLATE) template: string | undefined = undefined;
  /** It stands in a sentence, where a number can be dragged or typed. */
  @setting(FLAG) inline = false;

  #binding: Binding | undefined;
  /** The number that the attribute had when it was found, which sets a slider's ends. */
  #first = 0;
  /** Some values may come to the same, so the one that was chosen is remembered. */
  #chosen = 0;
  readonly #follower = { hostUpdated: () => this.requestUpdate() };

  get #options(): string[] | undefined {
    const rule = this.template ? undefined : this.#binding?.parser.rule;
    return (
      this.values?.split('|').map((value) => value.trim()) ??
      (Array.isArray(rule) ? rule : undefined)
    );
  }

  get #hasLabel(): boolean {
    return [...this.childNodes].some(
      (node) => !(node instanceof Comment || (node as Element).slot) && node.textContent?.trim(),
    );
  }

  get #target(): Element | null | undefined {
    const id = idIn(this.target);
    return id ? findById(this, id) : this.world?.roster.host;
  }

  /** @internal */
  protected override get references(): Reference[] {
    const found = this.#find();
    return found instanceof Binding
      ? []
      : [{ ...found, isFound: () => this.#find() instanceof Binding }];
  }

  protected join(world: World, onLeave: OnLeave): void {
    // Its target may come after it.
    const look = () => this.#target !== this.#binding?.target && this.requestUpdate();
    world.rosterListeners.add(look);
    onLeave(world.sim.on('change', look));
    onLeave(() => {
      world.rosterListeners.delete(look);
      alternativesOf(world).delete(this);
      this.#bind(undefined);
    });
    const page = this.ownerDocument;
    if (page.readyState === 'loading')
      page.addEventListener('DOMContentLoaded', look, { once: true });
  }

  protected override settingChanged(name: string): void {
    super.settingChanged(name);
    if (name === 'inline') setState(this, 'inline', this.inline);
    if (['attribute', 'target', 'template'].includes(name)) this.#bind(undefined);
  }

  protected override willUpdate(): void {
    const { world } = this;
    const found = world && this.#target !== this.#binding?.target ? this.#find() : this.#binding;
    if (found !== this.#binding) this.#bind(found instanceof Binding ? found : undefined);
    if (world) this.#offerAlternatives(world);
  }

  protected override render() {
    const control = this.#binding ? this.#control(this.#binding) : '';
    const gap = this.inline && this.#hasLabel ? ' ' : '';
    return html`<label @keydown=${keepKeysInField}
      ><slot @slotchange=${() => this.requestUpdate()}></slot>${gap}${control}</label
    >`;
  }

  /** Gives what is wrong, if the attribute cannot be set. */
  #find(): Binding | Omit<Reference, 'isFound'> {
    const target = this.#target;
    const attribute = normal(this.attribute?.trim().replace(/(?<=[a-z])[A-Z]/g, '-$&') ?? '');
    if (!attribute)
      return { attribute: 'attribute', message: 'it needs the name of the attribute to set' };
    if (!(target instanceof NavElement)) {
      const message = this.target
        ? `none of navdeck's tags has the id "${this.target.slice(0, 60)}"`
        : 'it is in no <nav-sim>, so it needs the id of a tag';
      return { attribute: 'target', message };
    }
    const binding = Binding.to(target, attribute);
    return typeof binding === 'string' ? { attribute: 'attribute', message: binding } : binding;
  }

  #bind(binding: Binding | undefined): void {
    this.#binding?.target.removeController(this.#follower);
    this.#binding = binding;
    binding?.target.addController(this.#follower);
    this.#first = (binding && this.#numberIn(binding)) || 0;
  }

  #offerAlternatives(world: World): void {
    const offered = alternativesOf(world);
    const { target, attribute = '' } = this.#binding ?? {};
    const values = this.#options?.map((value) => this.#fill(value));
    const [before, now] = [offered.get(this), target && values && { target, attribute, values }];
    // A refresh updates the target, and so this input again.
    if (before?.target === now?.target && String(before?.values) === String(now?.values)) return;
    if (now) offered.set(this, now);
    else offered.delete(this);
    world.refresh();
  }

  #fill(value: string): string {
    return this.template?.replaceAll(BLANK, () => value) ?? value;
  }

  #numberIn({ value }: Binding): number {
    const { template } = this;
    return toNumber(template ? blankIn(template, attributeTextOf(value ?? '')) : value);
  }

  #control(binding: Binding) {
    const { parser, value } = binding;
    const options = this.#options;
    const label = this.#hasLabel ? nothing : binding.attribute.replaceAll('-', ' ');
    if (options) return this.#choice(binding, options, label);
    if (parser === FLAG) {
      const onChange = ({ target }: Event) => binding.set((target as HTMLInputElement).checked);
      return html`<input
        type="checkbox"
        part="control"
        aria-label=${label}
        .checked=${live(!!value)}
        @change=${onChange}
      />`;
    }
    const isNumber =
      parser.rule || typeof value === 'number' || this.template || this.stated.has('max');
    if (isNumber) return this.#number(binding, label);
    const onChange = ({ target }: Event) => binding.set((target as HTMLInputElement).value);
    return html`<input
      class="field"
      part="control"
      aria-label=${label}
      .value=${attributeTextOf(value ?? '')}
      @change=${onChange}
    />`;
  }

  #number(binding: Binding, label: string | typeof nothing) {
    const { language } = this;
    const scale = scaleOf(
      this,
      binding,
      this.#first,
      this.template ? undefined : binding.parser.rule,
    );
    const present = this.#numberIn(binding);
    const value = Number.isNaN(present) ? undefined : present;
    const set = (number: number) => binding.set(this.#fill(String(number)));
    if (this.inline) return inlineNumber({ value, scale, language, set }, label);
    const texts = [value, scale.min, scale.max].map((each) => numberText(language, scale, each));
    return this.#slider(scale, value ?? scale.min, texts, label, set);
  }

  /** The first text is the present one, and it keeps room for the others. */
  #slider(
    { min, max, step }: Scale,
    value: number,
    texts: string[],
    label: unknown,
    set: (value: number) => void,
  ) {
    return html`<input
        type="range"
        part="control"
        aria-label=${label}
        aria-valuetext=${texts[0]}
        min=${min}
        max=${max}
        step=${step}
        .value=${live(String(value))}
        @input=${({ target }: Event) => set((target as HTMLInputElement).valueAsNumber)}
      /><span
        part="value"
        aria-hidden="true"
        .style=${`--_digits:${Math.max(...texts.map(({ length }) => length))}`}
        >${texts[0]}</span
      >`;
  }

  #choice(binding: Binding, options: string[], label: string | typeof nothing) {
    const holds = (option: string | undefined) =>
      option !== undefined && binding.has(this.#fill(option));
    const at = holds(options[this.#chosen]) ? this.#chosen : options.findIndex(holds);
    const choose = (index: number) => {
      this.#chosen = index;
      binding.set(this.#fill(options[index]));
      this.requestUpdate();
    };
    if (binding.parser.isList && !this.inline) {
      const count = options.length;
      const text = this.language.word('stageOf', { number: at < 0 ? '–' : at + 1, count });
      return this.#slider(
        { min: 0, max: count - 1, step: 1 },
        Math.max(0, at),
        [text],
        label,
        choose,
      );
    }
    return html`<select
      part="control"
      aria-label=${label}
      @change=${({ target }: Event) => choose(Number((target as HTMLSelectElement).value))}
    >
      ${at < 0 ? html`<option disabled .selected=${live(true)}>&ndash;</option>` : ''}
      ${options.map((option, i) => html`<option value=${i} .selected=${live(i === at)}>${this.language.word(option) || '–'}</option>`)}
    </select>`;
  }
}

export default NavInput;
