import { tagsIn } from './declarations.js';
import { signatureOf } from './events.js';

/** Adds the events that tags share to each class's own `@fires`, and types every `detail`. */
export const eventsPlugin = (classes, events) => ({
  name: 'events',
  packageLinkPhase({ customElementsManifest }) {
    for (const tag of tagsIn(customElementsManifest)) {
      const Tag = classes[tag.name];
      const hearsWorld = Tag === classes.NavSim || Tag.prototype instanceof classes.Instrument;
      const shared = events.filter(
        ({ name, ofWorld }) => name === 'nav-error' || (ofWorld && hearsWorld),
      );
      tag.events = [...(tag.events ?? []), ...shared].map(({ name, description }) => {
        const fields = events.find((event) => event.name === name)?.fields;
        if (!fields) throw new Error(`${tag.name} fires ${name}, which is not in NavEventMap.`);
        if (!description) throw new Error(`The event ${name} needs a description.`);
        const text = `CustomEvent<{ ${fields.map(signatureOf).join('; ')} }>`;
        return { name, type: { text }, description };
      });
    }
  },
});
