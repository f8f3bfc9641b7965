// What any game shows on a map, a field and the controls.

import type { ControlsSocket } from '../../elements/nav-controls/nav-controls.js';
import { addOn } from '../../runtime/element/add-ons.js';
import type { SceneSocket } from '../../runtime/element/scene-instrument.js';
import { addWords } from '../../runtime/speech/language.js';
import { cardStyles } from './card.styles.js';
import { restartButton, restartStyles } from './restart-button.js';
import { RESULT_WORDS, resultsOf, resultStyles } from './results.js';
import { GameScreen } from './screen.js';
import { GAME_WORDS } from './words.js';

import './paint-shots.js';

addWords({ ...GAME_WORDS, ...RESULT_WORDS });
addOn<SceneSocket>('scene', (scene) => new GameScreen(scene), restartStyles, cardStyles);
addOn<ControlsSocket>(
  'nav-controls',
  (controls) => ({
    restartButton,
    results: (sim) => resultsOf(sim, controls.language),
  }),
  restartStyles,
  resultStyles,
);
