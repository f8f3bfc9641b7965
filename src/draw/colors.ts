import type { CraftFrame } from './frame.js';

/** A thing's own colour, unless the visitor has forced theirs. */
export const ownColor = ({ theme }: CraftFrame, color: string | undefined) =>
  color && !theme.forced ? theme.resolve(color) : undefined;

/** The colour of the craft that is shown. */
export const craftColor = (frame: CraftFrame) =>
  ownColor(frame, frame.craft.options.color) ?? frame.theme.craft;
