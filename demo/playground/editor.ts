// How CodeMirror is set up. Tab is not bound, so it leaves the editor as it leaves any field.
import { autocompletion } from '@codemirror/autocomplete';
import { defaultKeymap, history, historyKeymap } from '@codemirror/commands';
import { html } from '@codemirror/lang-html';
import { HighlightStyle, syntaxHighlighting } from '@codemirror/language';
import { EditorState } from '@codemirror/state';
import { EditorView, keymap, lineNumbers } from '@codemirror/view';
import type { ViewUpdate } from '@codemirror/view';
import { tags } from '@lezer/highlight';
import { complete } from './completion.js';
import { foldedPictures } from './folded-pictures.js';
import { undoesWorldChanges } from './one-history.js';

/** playground.css gives the colours. */
const HIGHLIGHTS = HighlightStyle.define([
  { tag: tags.tagName, color: 'var(--accent)' },
  { tag: tags.attributeValue, color: 'var(--value)' },
  { tag: [tags.angleBracket, tags.definitionOperator], color: 'var(--quiet)' },
  { tag: tags.comment, color: 'var(--quiet)', fontStyle: 'italic' },
]);

export const editorState = (doc: string, onChange: (update: ViewUpdate) => void) =>
  EditorState.create({
    doc,
    extensions: [
      html({ selfClosingTags: true }),
      syntaxHighlighting(HIGHLIGHTS),
      autocompletion({ override: [complete], icons: false }),
      history({ minDepth: 500 }),
      undoesWorldChanges,
      keymap.of([...defaultKeymap, ...historyKeymap]),
      lineNumbers(),
      foldedPictures,
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({
        'aria-label': 'Markup',
        'aria-describedby': 'mistake-count',
        tabindex: '0',
      }),
      EditorView.updateListener.of((update) => update.docChanged && onChange(update)),
    ],
  });
