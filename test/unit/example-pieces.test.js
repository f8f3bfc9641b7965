import { expect, it } from 'vitest';
import { piecesOf } from '../../demo/example-pieces.js';

it('gives an example its own pieces and the shared ones, in the order of the page', () => {
  const source = `
    <link data-markup rel="stylesheet" href="all.css" />
    <style data-markup="a">#a {}</style>
    <style data-markup="ab">#ab {}</style>
    <nav-map id="a" data-markup="b a" trail></nav-map>
    <div data-show-markup="a"></div>`;
  expect(piecesOf('a', source)).toEqual([
    '<link rel="stylesheet" href="all.css" />',
    '<style>#a {}</style>',
    '<nav-map id="a" trail></nav-map>',
  ]);
});

it('finds the end of a piece past its nested tags and what only looks like a tag', () => {
  const inside = `<div title="a > b </div>"><!-- </div> --></div><script>'</div>'</script>`;
  expect(piecesOf('', `<div data-markup>${inside}</div><div></div>`)).toEqual([
    `<div>${inside}</div>`,
  ]);
});

it('takes no piece from a comment or a text area', () => {
  const piece = '<p data-markup></p>';
  expect(piecesOf('', `<!-- ${piece} --><textarea>${piece}</textarea>`)).toEqual([]);
});

it('keeps the layout of a piece, less its margin', () => {
  const source = '<main>\n  <nav-sim\n    data-markup\n    x="1"\n  >\n\n    <p></p>\n  </nav-sim>';
  expect(piecesOf('', source)).toEqual(['<nav-sim\n  x="1"\n>\n\n  <p></p>\n</nav-sim>']);
});

it('names a piece that is never closed', () => {
  expect(() => piecesOf('', '<nav-map data-markup />')).toThrow('<nav-map> has no </nav-map>');
});
