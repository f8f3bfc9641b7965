// `toMarkup()`, and with it all else that only a page's own script has a use for.

import { addOn } from '../../runtime/element/add-ons.js';
import type { TagSocket } from '../../runtime/element/nav-element.js';
import { markupOf } from './write-markup.js';

import '../../api/whole.js';

addOn<TagSocket>('tag', () => ({ markupOf }));
