import { htmlLanguage } from '@codemirror/lang-html';
import { classHighlighter, highlightCode } from '@lezer/highlight';
import MarkdownIt from 'markdown-it';

const { escapeHtml } = new MarkdownIt().utils;

/** Marks up HTML, and JavaScript by way of a script in it. Anything else is left plain. */
export function highlight(code, language) {
  const before = { html: '', js: '<script>' }[language];
  if (before === undefined) return '';
  const text = before + code;
  let marked = '';
  const put = (piece, classes) =>
    (marked += classes
      ? `<span class="${classes}">${escapeHtml(piece)}</span>`
      : escapeHtml(piece));
  highlightCode(
    text,
    htmlLanguage.parser.parse(text),
    classHighlighter,
    put,
    () => put('\n'),
    before.length,
  );
  return marked;
}
