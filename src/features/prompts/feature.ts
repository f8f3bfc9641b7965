import { addOn } from '../../runtime/element/add-ons.js';
import type { InstrumentSocket } from '../../runtime/element/instrument.js';
import { promptBar, promptStyles } from './prompt-bar.js';
import { promptsOf } from './prompts.js';

addOn<InstrumentSocket>(
  'instrument',
  (instrument) => ({
    footer: () => instrument.world && promptBar(promptsOf(instrument.world).shownOn(instrument)),
  }),
  promptStyles,
);
