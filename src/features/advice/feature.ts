// Names the attributes and tags that look like slips.

import { addOn } from '../../runtime/element/add-ons.js';
import type { NavElement, TagSocket } from '../../runtime/element/nav-element.js';
import { adviseOwner, adviseSpelling, adviseTagName } from './attribute-advice.js';

function adviceOn(tag: NavElement, name: string): string | undefined {
  const known = (tag.constructor as typeof NavElement).observedAttributes;
  if (known.includes(name)) return undefined;
  return tag.advise?.(name) ?? adviseOwner(name, tag.localName) ?? adviseSpelling(name, known);
}

addOn<TagSocket>('tag', (tag) => ({
  adviceOn: (name) => adviceOn(tag, name),
  reviewMarkup() {
    for (const { name, value } of tag.attributes) {
      const message = adviceOn(tag, name);
      if (message) tag.report({ attribute: name, value, message });
    }
    for (const { localName } of tag.querySelectorAll(':not(:defined)')) {
      const message = adviseTagName(localName);
      if (message) tag.report({ attribute: localName, value: localName, message });
    }
  },
}));
