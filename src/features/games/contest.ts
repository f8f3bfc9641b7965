// What a world with a finish or with lives shows, and what the controls have for any game.

import type { ControlsSocket } from '../../elements/nav-controls/nav-controls.js';
import type { MapSocket } from '../../elements/nav-map/nav-map.js';
import { addOn } from '../../runtime/element/add-ons.js';
import type { SceneSocket } from '../../runtime/element/scene-instrument.js';
import { addWords } from '../../runtime/speech/language.js';
import { cardStyles, mapCardStyles } from './card.styles.js';
import { CONTEST_WORDS, ContestScreen } from './contest-screen.js';
import { restartButton, restartStyles } from './restart-button.js';
import { RESULT_WORDS, resultsOf, resultStyles } from './results.js';

import './news.js';

addWords({ ...CONTEST_WORDS, ...RESULT_WORDS });
addOn<SceneSocket>('scene', (scene) => new ContestScreen(scene), restartStyles, cardStyles);
addOn<MapSocket>('nav-map', () => ({}), mapCardStyles);
addOn<ControlsSocket>(
  'nav-controls',
  (controls) => ({
    restartButton,
    results: (sim) => resultsOf(sim, controls.language),
  }),
  restartStyles,
  resultStyles,
);
