import { html } from 'lit';
import type { nothing } from 'lit';
import type { Language } from '../../draw/frame.js';
import { CLICK_SLOP } from '../../runtime/input/drag.js';
import { parseNumber } from '../../text/typed-number.js';
import { clampedTo, numberText, snapped } from './scale.js';
import type { Scale } from './scale.js';

/** A drag crosses the whole scale in about this many pixels, and one step in no more than the second number. */
const [SCALE_PIXELS, MOST_STEP_PIXELS] = [240, 12];

const STEPS_BY_KEY: Record<string, number | undefined> = {
  ArrowUp: 1,
  ArrowDown: -1,
  PageUp: 10,
  PageDown: -10,
};

export interface NumberControl {
  value: number | undefined;
  scale: Scale;
  language: Language;
  set(value: number): void;
}

/** Sideways it changes the number. A press that does not move is for typing. */
function drag(down: PointerEvent, { scale, value = scale.min, set }: NumberControl): void {
  const input = down.currentTarget as HTMLInputElement;
  if (down.button || input.matches(':focus')) return;
  // Or the press would begin to select text.
  down.preventDefault();
  input.setPointerCapture(down.pointerId);
  const perPixel = Math.max((scale.max - scale.min) / SCALE_PIXELS, scale.step / MOST_STEP_PIXELS);
  const listening = new AbortController();
  const { signal } = listening;
  let hasMoved = false;
  const onMove = ({ clientX }: PointerEvent) => {
    hasMoved ||= Math.abs(clientX - down.clientX) >= CLICK_SLOP;
    if (hasMoved) set(snapped(scale, value + (clientX - down.clientX) * perPixel));
  };
  const onEnd = ({ type }: PointerEvent) => {
    listening.abort();
    if (hasMoved || type !== 'pointerup') return;
    input.focus();
    input.select();
  };
  input.addEventListener('pointermove', onMove, { signal });
  input.addEventListener('pointerup', onEnd, { signal });
  input.addEventListener('pointercancel', onEnd, { signal });
}

/** A number in a sentence, which can be dragged, typed or stepped by the arrow keys. */
export function inlineNumber(control: NumberControl, label: string | typeof nothing) {
  const { value, scale, language, set } = control;
  const text = numberText(language, scale, value);
  const typedIn = (input: HTMLInputElement) => parseNumber(input.value)?.value;
  const take = (input: HTMLInputElement, wanted: number | undefined) => {
    const next = wanted === undefined ? value : clampedTo(scale, wanted);
    input.value = numberText(language, scale, next);
    if (next !== undefined && next !== value) set(next);
  };
  const onKeyDown = (event: KeyboardEvent) => {
    const input = event.currentTarget as HTMLInputElement;
    const steps = STEPS_BY_KEY[event.key];
    if (steps)
      take(input, snapped(scale, (typedIn(input) ?? value ?? scale.min) + steps * scale.step));
    else if (event.key === 'Enter') take(input, typedIn(input));
    else if (event.key === 'Escape') take(input, undefined);
    else return;
    event.preventDefault();
  };
  // As wide as the widest value, so that the sentence does not move under a drag.
  const width = Math.max(
    ...[scale.min, scale.max, value].map((each) => numberText(language, scale, each).length),
  );
  return html`<input
    class="number"
    part="control"
    role="spinbutton"
    inputmode=${scale.min < 0 ? 'text' : 'decimal'}
    autocomplete="off"
    aria-label=${label}
    aria-valuemin=${scale.min}
    aria-valuemax=${scale.max}
    aria-valuenow=${value ?? scale.min}
    .style=${`--_digits:${width}`}
    .value=${text}
    @pointerdown=${(event: PointerEvent) => drag(event, control)}
    @mousedown=${(event: Event) => (event.target as Element).matches(':focus') || event.preventDefault()}
    @keydown=${onKeyDown}
    @change=${({ target }: Event) => take(target as HTMLInputElement, typedIn(target as HTMLInputElement))}
  />`;
}
