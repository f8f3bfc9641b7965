import { html } from 'lit';
import type { CraftHandle } from '../../api/craft-handle.js';
import type { Language } from '../../draw/frame.js';
import { icon } from '../../runtime/element/icon.js';
import { AHEAD, ASTERN, FIRE, LEFT, RIGHT } from '../../runtime/input/steering.js';
import type { Command } from '../../runtime/input/steering.js';
import type { World } from '../../runtime/world/world.js';
import { pressesOf } from './pad-presses.js';

const WALKING: Record<string, string | undefined> = {
  left: 'walkLeft',
  right: 'walkRight',
  ahead: 'walkUp',
  astern: 'walkDown',
};

/** The on-screen controls. Each follows its own pointer, so that several fingers work at once. */
export function touchButtons(world: World, craft: CraftHandle, language: Language) {
  const { view } = world.sim;
  const presses = pressesOf(world);
  const fires = !!view.activity?.armed;
  const button = (name: string, command: Command, path: string) => {
    const control = { source: `${name} ${craft.id}`, command, craft };
    // A screen reader's activation is a click with no pointer.
    const onClick = ({ detail }: MouseEvent) => {
      if (!detail) presses.tap(control);
    };
    return html`<button
      part="button ${name}"
      tabindex="-1"
      aria-label=${language.word((craft.handling === 'walk' && WALKING[name]) || name)}
      @pointerdown=${(event: PointerEvent) => presses.press(event, control)}
      @pointermove=${(event: PointerEvent) => presses.move(event)}
      @pointerup=${(event: PointerEvent) => presses.lift(event)}
      @gotpointercapture=${(event: PointerEvent) => presses.enter(event, control)}
      @lostpointercapture=${(event: PointerEvent) => presses.leave(event, control)}
      @pointercancel=${(event: PointerEvent) => presses.leave(event, control)}
      @touchmove=${presses.holdTouch}
      @click=${onClick}
      @contextmenu=${(event: Event) => event.preventDefault()}
    >
      ${icon(path)}
    </button>`;
  };
  // Only a ship that drifts can do without its way back.
  const hasAstern = !fires || craft.handling !== 'drift';
  return html` ${button('left', LEFT, 'M10 3 5 8l5 5')}${button('right', RIGHT, 'm6 3 5 5-5 5')}<span
    ></span> ${fires ? button('fire', FIRE, 'M8 2v3m0 6v3M2 8h3m6 0h3M8 8h0') : ''}
    ${hasAstern ? button('astern', ASTERN, 'm3 6 5 5 5-5') : ''}
    ${button('ahead', AHEAD, 'm3 10 5-5 5 5')}`;
}
