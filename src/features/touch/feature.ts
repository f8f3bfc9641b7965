import { addOn } from '../../runtime/element/add-ons.js';
import type { InstrumentSocket } from '../../runtime/element/instrument.js';
import { addWords } from '../../runtime/speech/language.js';
import { fitPad } from './pad-fit.js';
import { padStyles } from './pad.styles.js';
import { touchButtons } from './touch-pad.js';

addWords({
  ahead: 'Ahead',
  astern: 'Astern',
  left: 'Turn left',
  right: 'Turn right',
  walkLeft: 'Left',
  walkRight: 'Right',
  walkUp: 'Up',
  walkDown: 'Down',
  fire: 'Fire',
});

addOn<InstrumentSocket>(
  'instrument',
  ({ language }) => ({
    touchButtons: (world, craft) => touchButtons(world, craft, language),
    fitPad,
  }),
  padStyles,
);
