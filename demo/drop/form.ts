// Shows what is open. Every control is written from that, so none can say what is not so.
import { create, find } from '../page.js';
import type { Layer, OpenMap } from './files.js';
import type { CraftChoices, Offer } from './survey.js';

/** What is on the stage. */
export interface Shown {
  map: OpenMap;
  craft: CraftChoices;
  offer: Offer | undefined;
}

export const form = find('form', '#choices');
export const offerButton = find('button', '#offer');
export const fillMenu = find('select', '[name=as]');
const layerList = find('div', '#layers');

const field = (name: string) => find('input', `[name=${name}]`, form);

const count = (number: number, noun: string) =>
  `${number.toLocaleString('en')} ${noun}${number === 1 ? '' : 's'}`;

function showLayers(layers: Layer[]) {
  const boxes = [...layerList.querySelectorAll('input')];
  const isSameList =
    boxes.length === layers.length && layers.every(({ name }, i) => name === boxes[i].value);
  // The boxes stay while their file does, so that the focus does too.
  if (isSameList) {
    layers.forEach(({ isTicked }, i) => (boxes[i].checked = isTicked));
    return;
  }
  const labels = layers.map(({ name, isTicked }) => {
    const label = create('label');
    label.append(
      create('input', { type: 'checkbox', name: 'layer', value: name, checked: isTicked }),
      name,
    );
    return label;
  });
  layerList.replaceChildren(...labels);
}

function showReport({ file, level: { shapes, problems } }: OpenMap) {
  const figures = [count(shapes.length, 'shape')];
  if (problems.length) figures.push(count(problems.length, 'warning'));
  find('output', '#report').value = `${file.name}: ${figures.join(', ')}.`;
  const items = problems.map(({ message }) => create('li', { textContent: message }));
  find('ul', '#warnings').replaceChildren(...items);
}

export function showState(shown: Shown | undefined) {
  for (const control of form.elements) control.toggleAttribute('disabled', !shown);
  offerButton.hidden = !shown?.offer;
  offerButton.textContent = shown?.offer?.label ?? '';
  if (!shown) return;
  const { map, craft } = shown;
  fillMenu.value = map.as;
  field('without').value = map.without;
  field('width').valueAsNumber = craft.width;
  field('speed').valueAsNumber = craft.speed;
  field('follow').checked = craft.follow;
  for (const unit of form.querySelectorAll('.unit'))
    unit.textContent = map.level.projection ? 'm' : '';
  showLayers(map.layers);
  showReport(map);
}
