// What a page that holds the markup itself, as the playground does, gets in `nav-editor-ready`.

export type HistoryDirection = 'undo' | 'redo';

export interface UndoHistory {
  has(way: HistoryDirection): boolean;
  go(way: HistoryDirection): void;
}

export interface EditorHandle {
  /** The shape that is half drawn: its `name`, and its `markup` once it has two points. */
  readonly draft: { name: string; markup: string } | undefined;
  /** Commits a half-typed field and a half-drawn shape. */
  finish(): void;
  /** Makes Undo and Redo use the page's history. */
  useHistory(history: UndoHistory): void;
  /** Call it when the page has changed the tags or its history. */
  refresh(): void;
}
