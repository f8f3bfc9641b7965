// Shows what is open. Every control is written from that, so none can say what is not so.

const form = document.getElementById('choices');
const layerList = document.getElementById('layers');

const count = (number, noun) => `${number.toLocaleString('en')} ${noun}${number === 1 ? '' : 's'}`;

const create = (name, properties) => Object.assign(document.createElement(name), properties);

function showLayers(layers) {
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

function showReport({ file, level: { shapes, problems } }) {
  const figures = [count(shapes.length, 'shape')];
  if (problems.length) figures.push(count(problems.length, 'warning'));
  document.getElementById('report').value = `${file.name}: ${figures.join(', ')}.`;
  const items = problems.map(({ message }) => create('li', { textContent: message }));
  document.getElementById('warnings').replaceChildren(...items);
}

window.showState = ({ map, craft, offer }) => {
  for (const control of form.elements) control.disabled = !map;
  Object.assign(document.getElementById('offer'), { hidden: !offer, textContent: offer?.label });
  if (!map) return;
  const { as, without, width, speed, follow } = form.elements;
  as.value = map.as;
  without.value = map.without;
  width.value = craft.width;
  speed.value = craft.speed;
  follow.checked = craft.follow;
  for (const unit of form.querySelectorAll('.unit'))
    unit.textContent = map.level.projection ? 'm' : '';
  showLayers(map.layers);
  showReport(map);
};
