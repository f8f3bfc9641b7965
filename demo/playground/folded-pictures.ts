// A picture in a data: address is megabytes of letters, so the editor shows only its size.
import { StateField } from '@codemirror/state';
import type { Text } from '@codemirror/state';
import { Decoration, EditorView, WidgetType } from '@codemirror/view';
import { create } from '../page.js';

const BASE64 = /(?<=;base64,)[\w+/=]+/g;
const SHORTEST_FOLDED = 200;

class SizeLabel extends WidgetType {
  readonly label: string;

  constructor(length: number) {
    super();
    this.label = `${Math.ceil(length / 1000).toLocaleString('en')} kB`;
  }

  override eq({ label }: SizeLabel) {
    return label === this.label;
  }

  toDOM() {
    return create('span', { className: 'folded', textContent: this.label });
  }
}

const foldsIn = ({ doc }: { doc: Text }) =>
  Decoration.set(
    [...doc.toString().matchAll(BASE64)]
      .filter(([data]) => data.length >= SHORTEST_FOLDED)
      .map(({ 0: { length }, index }) =>
        Decoration.replace({ widget: new SizeLabel(length) }).range(index, index + length),
      ),
  );

export const foldedPictures = StateField.define({
  create: foldsIn,
  update: (folds, { docChanged, newDoc }) => (docChanged ? foldsIn({ doc: newDoc }) : folds),
  provide: (field) => [
    EditorView.decorations.from(field),
    EditorView.atomicRanges.of(({ state }) => state.field(field)),
  ],
});
