import { h, render } from 'vue';
import Bridge from './Bridge.vue';

const show = (content) => render(content, document.querySelector('#root'));

window.app = {
  showBridge: () => show(h(Bridge)),
  showTags: ({ 'nav-sim': world, ...members }) =>
    show(
      h(
        'nav-sim',
        { id: 'world', ...world, onNavLoad: ({ detail }) => (window.app.loaded = detail.src) },
        Object.entries(members).map(([tag, props]) => h(tag, props)),
      ),
    ),
  unmount() {
    show(null);
    window.app.loaded = undefined;
  },
};
