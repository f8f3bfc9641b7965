import type { Command } from './steering.js';

const DEAD_ZONE = 0.2;
/** A worn trigger rests a little above 0. */
const TRIGGER_REST = 0.08;
/** Buttons of the standard mapping. */
const BUTTON = {
  south: 0,
  leftTrigger: 6,
  rightTrigger: 7,
  start: 9,
  up: 12,
  down: 13,
  left: 14,
  right: 15,
};

/** On a device with no standard mapping, an axis may be a pedal that rests at full travel. */
export function connectedGamepads(): Gamepad[] {
  try {
    return [...navigator.getGamepads()].filter(
      (pad): pad is Gamepad => pad?.mapping === 'standard',
    );
  } catch {
    // An insecure page or a permissions policy withholds them.
    return [];
  }
}

function buttonValue({ buttons }: Gamepad, index: number): number {
  const button = buttons[index];
  const value = button?.value || (button?.pressed ? 1 : 0);
  return value > TRIGGER_REST ? value : 0;
}

function axisValue({ axes }: Gamepad, index: number): number {
  const value = axes[index] ?? 0;
  return (Math.sign(value) * Math.max(0, Math.abs(value) - DEAD_ZONE)) / (1 - DEAD_ZONE);
}

/** What a gamepad asks for, and whether Start is down. */
export function readGamepad(pad: Gamepad): Command & { start: boolean } {
  const button = (index: number) => buttonValue(pad, index);
  const axis = (index: number) => axisValue(pad, index);
  const ahead = button(BUTTON.up) + button(BUTTON.rightTrigger);
  const astern = button(BUTTON.down) + button(BUTTON.leftTrigger);
  return {
    thrust: ahead - astern - axis(1),
    turn: button(BUTTON.right) - button(BUTTON.left) + axis(0),
    fire: button(BUTTON.south) > 0,
    start: button(BUTTON.start) > 0,
  };
}
