import { css, html } from 'lit';
import { RESTART_ICON, toolButton } from '../../runtime/element/buttons.js';
import { focusCanvasOf } from '../../runtime/element/icon.js';

export const restartStyles = css`
  .restart {
    position: relative;
    display: flex;
    gap: 0.5em;
  }
  .confirm,
  .confirm:hover {
    padding: 0 1em;
    border-color: var(--_alert);
    color: var(--_alert);
    font-weight: 600;
    white-space: nowrap;
  }
  .confirm[hidden] {
    display: none;
  }
`;

/** Shows the second button until the next press on anything else. */
function ask(confirm: HTMLElement): void {
  const asking = new AbortController();
  const onPress = (event: Event) => {
    if (event.composedPath().includes(confirm)) return;
    confirm.hidden = true;
    asking.abort();
  };
  confirm.hidden = false;
  const options = { capture: true, signal: asking.signal };
  confirm.ownerDocument.addEventListener('pointerdown', onPress, options);
}

/**
 * Throws away a game that is under way. A thumb can slip onto it from the touch buttons, so a
 * finger only brings up a second button, in another place, which does it.
 */
export function restartButton(label: string, act: () => void) {
  const onFinger = (event: PointerEvent) => {
    const confirm = (event.currentTarget as Element).lastElementChild as HTMLElement;
    const isFinger = ['touch', 'pen'].includes(event.pointerType);
    if (!isFinger || event.target === confirm) return;
    event.stopPropagation();
    ask(confirm);
  };
  // A finger's click follows its lifting, which has brought up the second button.
  const onClick = (event: MouseEvent) => {
    const confirm = (event.currentTarget as Element).lastElementChild as HTMLElement;
    if (event.detail && !confirm.hidden && event.target !== confirm) {
      event.stopPropagation();
      focusCanvasOf(confirm);
    }
  };
  const onConfirm = ({ currentTarget }: Event) => {
    focusCanvasOf(currentTarget);
    (currentTarget as HTMLElement).hidden = true;
    act();
  };
  return html`<span
    class="restart"
    @pointerup=${{ handleEvent: onFinger, capture: true }}
    @click=${{ handleEvent: onClick, capture: true }}
  >
    ${toolButton('restart', label, RESTART_ICON, act)}
    <button class="confirm" part="button confirm" hidden @click=${onConfirm}>${label}</button>
  </span>`;
}
