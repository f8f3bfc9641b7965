import { StrictMode } from 'react';
import { flushSync } from 'react-dom';
import { createRoot, hydrateRoot } from 'react-dom/client';
import { Bridge } from './Bridge.tsx';
import { Compass } from './Compass.tsx';

const container = document.querySelector('#root');
let root;

function show(content) {
  root ??= createRoot(container);
  flushSync(() => root.render(<StrictMode>{content}</StrictMode>));
}

window.app = {
  showBridge: () => show(<Bridge />),
  hydrateCompass(markup) {
    container.innerHTML = markup;
    flushSync(() => (root = hydrateRoot(container, <Compass />)));
  },
  showTags: ({ 'nav-sim': world, ...members }) =>
    show(
      <nav-sim id="world" {...world} onnav-load={({ detail }) => (window.app.loaded = detail.src)}>
        {Object.entries(members).map(([Tag, props]) => (
          <Tag key={Tag} {...props} />
        ))}
      </nav-sim>,
    ),
  unmount() {
    root.unmount();
    root = window.app.loaded = undefined;
  },
};
