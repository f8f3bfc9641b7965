// The room that a live tag will take, as CSS. A picture's height follows from its width. That of the
// text beneath it does not, so it is given for each width of window at which it was measured.

import type { Declarations, Layout, Size } from '../figures.js';

/** Rules by their media query, which is empty for those that always hold. */
export type Rule = [query: string, selector: string, declarations: Declarations];

const pixels = (length: number) => `${Math.round(length)}px`;

function roomOf([width, height, picture]: Size): Declarations {
  if (!picture) return { '--_room': `${height.toFixed(1)}px` };
  const beneath = pixels(height - picture);
  const shape = Number(((100 * picture) / width).toFixed(2));
  return { '--_room': `calc(${shape}% + ${beneath})`, '--_beneath': beneath };
}

/** Each holds from halfway to the width before it, until a later one differs. */
function stepsOf(layouts: Layout[], index: number): [from: number, room: Declarations][] {
  const steps: [number, Declarations][] = [];
  layouts.forEach(({ viewport, sizes }, i) => {
    const size = sizes[index];
    if (!size?.[0] || !size[1]) return;
    const room = roomOf(size);
    if (JSON.stringify(room) === JSON.stringify(steps.at(-1)?.[1])) return;
    steps.push([steps.length ? Math.round((viewport + layouts[i - 1].viewport) / 2) : 0, room]);
  });
  return steps;
}

export function roomRules(
  selector: string,
  layouts: Record<'fine' | 'coarse', Layout[]>,
  index: number,
): Rule[] {
  const [fine, coarse] = [stepsOf(layouts.fine, index), stepsOf(layouts.coarse, index)];
  const rulesOf = (steps: typeof fine, ...conditions: string[]) =>
    steps.map(([from, room]): Rule => [
      [...conditions, ...(from ? [`(width>=${from}px)`] : [])].join(' and '),
      selector,
      room,
    ]);
  const isSameByTouch = JSON.stringify(fine) === JSON.stringify(coarse);
  return [
    ...rulesOf(fine),
    ...(isSameByTouch ? [] : rulesOf(coarse, 'screen and (pointer:coarse)')),
  ];
}
