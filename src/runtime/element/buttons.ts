import { html, nothing } from 'lit';
import type { Language } from '../../draw/frame.js';
import type { World } from '../world/world.js';
import { focusCanvasOf, icon } from './icon.js';

export const RESTART_ICON = 'M3 8a5 5 0 1 0 1.6-3.7M3 2v3h3';

export const [PLAY_ICON, PAUSE_ICON] = ['M5 3.5v9L12.5 8z', 'M5.5 4v8m5-8v8'];

export function toolButton(
  name: string,
  label: string,
  path: string,
  act: () => void,
  isIdle = false,
) {
  const onClick = ({ currentTarget, detail }: MouseEvent) => {
    // After a pointer's click the visitor steers on, and Space must not press the button again.
    if (detail) focusCanvasOf(currentTarget);
    act();
  };
  // While another finger is down, a tap makes no click.
  const onPointerUp = ({ isPrimary, pointerType }: PointerEvent) => {
    if (!isPrimary && pointerType === 'touch') act();
  };
  return html`<button
    part="button ${name}"
    aria-label=${label}
    title=${label}
    aria-disabled=${isIdle || nothing}
    @click=${onClick}
    @pointerup=${onPointerUp}
  >
    ${icon(path)}
  </button>`;
}

export function pauseButton({ playback }: World, language: Language) {
  const paused = playback.held;
  const path = paused ? PLAY_ICON : PAUSE_ICON;
  return toolButton('pause', language.word(paused ? 'resume' : 'pause'), path, () =>
    playback.toggle(),
  );
}
