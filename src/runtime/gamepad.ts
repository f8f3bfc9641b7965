import type { World } from './world.js';

const DEAD_ZONE = 0.2;
/** Buttons of the standard mapping. */
const [SOUTH, LEFT_TRIGGER, RIGHT_TRIGGER, START, UP, DOWN, LEFT, RIGHT] = [
  0, 6, 7, 9, 12, 13, 14, 15,
];

let startWasDown = false;

export function connectedGamepads(): Gamepad[] {
  try {
    return [...navigator.getGamepads()].filter((pad) => !!pad);
  } catch {
    // An insecure page or a permissions policy withholds them.
    return [];
  }
}

/** Reads the gamepads into a world's steering. Tells whether there are any. */
export function pollGamepads(world: World): boolean {
  const pads = connectedGamepads();
  const sum = (read: (pad: Gamepad) => number) => pads.reduce((total, pad) => total + read(pad), 0);
  const button = (index: number) =>
    sum(({ buttons }) => buttons[index]?.value || +(buttons[index]?.pressed ?? 0));
  const axis = (index: number) =>
    sum(
      ({ axes: { [index]: value = 0 } }) =>
        (Math.sign(value) * Math.max(0, Math.abs(value) - DEAD_ZONE)) / (1 - DEAD_ZONE),
    );
  const push = {
    thrust: button(UP) + button(RIGHT_TRIGGER) - button(DOWN) - button(LEFT_TRIGGER) - axis(1),
    turn: button(RIGHT) - button(LEFT) + axis(0),
    fire: button(SOUTH) > 0,
  };
  if (push.thrust || push.turn || push.fire) world.steering.hold('gamepad', push);
  else world.steering.release('gamepad');
  if (button(START) && !startWasDown) world.togglePause();
  startWasDown = button(START) > 0;
  return pads.length > 0;
}
