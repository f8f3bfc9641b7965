import { html } from 'lit';
import type { Language } from '../../draw/frame.js';
import type { CraftHandle } from '../../sim/index.js';
import { AHEAD, ASTERN, FIRE, LEFT, RIGHT } from '../input/steering.js';
import type { Command } from '../input/steering.js';
import type { World } from '../world/world.js';
import { focusCanvasOf, icon } from './icon.js';

export const RESTART_ICON = 'M3 8a5 5 0 1 0 1.6-3.7M3 2v3h3';

export const [PLAY_ICON, PAUSE_ICON] = ['M5 3.5v9L12.5 8z', 'M5.5 4v8m5-8v8'];

export function toolButton(name: string, label: string, path: string, act: () => void) {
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

export const MUTE_WORDS = { mute: 'Mute', unmute: 'Unmute' };

export function muteButton(host: { muted: boolean }, language: Language) {
  const { muted } = host;
  const path = `M2.5 6v4H5l3 3V3L5 6z${muted ? 'M11 6l3.5 4m0-4L11 10' : 'M11 5a4 4 0 0 1 0 6'}`;
  return toolButton(
    'mute',
    language.word(muted ? 'unmute' : 'mute'),
    path,
    () => (host.muted = !muted),
  );
}

/** A thumb that slides onto another control takes that one. Anywhere else it keeps its own. */
function slide({ currentTarget, pointerId, clientX, clientY }: PointerEvent): void {
  const held = currentTarget as Element;
  if (!held.hasPointerCapture(pointerId)) return;
  const under = (held.getRootNode() as ShadowRoot).elementFromPoint(clientX, clientY);
  const next = under?.closest('button');
  if (next?.parentNode === held.parentNode) next?.setPointerCapture(pointerId);
}

const WALKING: Record<string, string | undefined> = {
  left: 'walkLeft',
  right: 'walkRight',
  ahead: 'walkUp',
  astern: 'walkDown',
};

/** The on-screen controls. Each follows its own pointer, so that several fingers work at once. */
export function touchPad(
  { input: { steering }, sim }: World,
  craft: CraftHandle,
  language: Language,
) {
  const fires = !!sim.view.activity && craft.id === sim.view.craft.id;
  const button = (name: string, command: Command, path: string) => {
    const source = `${name} ${craft.id}`;
    const hold = () => steering.hold(source, command, [craft]);
    const press = (event: PointerEvent) => {
      (event.currentTarget as Element).setPointerCapture(event.pointerId);
      hold();
    };
    // A screen reader's activation is a click with no pointer.
    const tap = ({ detail }: MouseEvent) => {
      if (detail) return;
      hold();
      steering.release(source);
    };
    return html`<button
      part="button ${name}"
      tabindex="-1"
      aria-label=${language.word((craft.handling === 'walk' && WALKING[name]) || name)}
      @pointerdown=${press}
      @pointermove=${slide}
      @gotpointercapture=${hold}
      @lostpointercapture=${() => steering.release(source)}
      @click=${tap}
      @contextmenu=${(event: Event) => event.preventDefault()}
    >
      ${icon(path)}
    </button>`;
  };
  // A craft that walks cannot do without its way back.
  const hasAstern = !fires || craft.handling === 'walk';
  return html`<div class="pad" part="controls">
    ${button('left', LEFT, 'M10 3 5 8l5 5')}${button('right', RIGHT, 'm6 3 5 5-5 5')}<span></span>
    ${fires ? button('fire', FIRE, 'M8 2v3m0 6v3M2 8h3m6 0h3M8 8h0') : ''}
    ${hasAstern ? button('astern', ASTERN, 'm3 6 5 5 5-5') : ''}
    ${button('ahead', AHEAD, 'm3 10 5-5 5 5')}
  </div>`;
}
