// With `game`, a field brings waves of asteroids to its world's game.

import { addOn } from '../../runtime/element/add-ons.js';
import { addWords } from '../../runtime/speech/language.js';
import type { AsteroidField, FieldSocket } from '../asteroids/asteroid-field.js';
import { arcadeStyles } from './arcade.styles.js';
import { describePlayers } from './genre.js';
import type { Genre, LogLine } from './genre.js';
import { addGame } from './rules/add-game.js';

import './feature.js';

addWords({
  title: 'Asteroids',
  instructions: 'Turn with ← →, thrust with ↑ and fire with Space. {goal}',
  touchInstructions: 'Turn, thrust and fire with the buttons. {goal}',
  toClearWaves: 'Waves to clear: {waves}.',
  play: 'Play',
  playAgain: 'Play again',
  won: 'You won',
  gameOver: 'Game over',
  wave: 'Wave {wave}/{waves}',
  lives: 'Lives {lives}',
});

const arcadeOn = (field: AsteroidField): Genre => ({
  words: { title: 'title', won: 'won', 'game-over': 'gameOver', start: 'play', again: 'playAgain' },
  isOverlaid: true,
  briefing({ levels, hasFinish }) {
    const { word } = field.language;
    const values = { waves: field.waves };
    const aim = hasFinish ? 'toFinish' : 'toClearWaves';
    const goal = levels ? '' : word(aim, values);
    const isTouch = matchMedia('(pointer: coarse)').matches;
    return word(isTouch ? 'touchInstructions' : 'instructions', { ...values, goal });
  },
  log(game) {
    const { status, players, levels } = game;
    const line = (key: string): LogLine => [
      field.language.word(key, { ...status, waves: field.waves }),
      key,
    ];
    const hasWaves = status.wave && (!levels || field.waves > 1);
    const lives = players.length > 1 ? describePlayers(field, game) : [line('lives')];
    return hasWaves ? [line('wave'), ...lives] : lives;
  },
});

addOn<FieldSocket>(
  'asteroid-field',
  (field) => {
    const genre = arcadeOn(field);
    return {
      addGame,
      get genre() {
        return field.arcade && genre;
      },
      join() {
        if (field.game && !field.arcade) field.link.attach();
      },
    };
  },
  arcadeStyles,
);
