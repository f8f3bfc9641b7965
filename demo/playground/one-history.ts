// The text's history is the only one. The map's Undo and Redo work it too.
import { invertedEffects, redo, redoDepth, undo, undoDepth } from '@codemirror/commands';
import { StateEffect } from '@codemirror/state';
import type { EditorView } from '@codemirror/view';

export interface UndoHistory {
  has(way: 'undo' | 'redo'): boolean;
  go(way: 'undo' | 'redo'): void;
}

/** Broken text does not tell what the world shows, so a step then notes that. */
export const worldChange = StateEffect.define<{ before: string; after: string }>();

export const undoesWorldChanges = invertedEffects.of(({ effects }) =>
  effects
    .filter((effect) => effect.is(worldChange))
    .map(({ value: { before, after } }) => worldChange.of({ before: after, after: before })),
);

const DEPTHS = { undo: undoDepth, redo: redoDepth };
const COMMANDS = { undo, redo };

export const historyOf = (view: EditorView): UndoHistory => ({
  has: (way) => DEPTHS[way](view.state) > 0,
  go: (way) => COMMANDS[way](view),
});
