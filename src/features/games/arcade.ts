// With `game`, a field is the arcade game.

import { addOn } from '../../runtime/element/add-ons.js';
import { addWords } from '../../runtime/speech/language.js';
import { isEnding } from '../../runtime/world/states.js';
import type { GameStatus } from '../../sim/types.js';
import type { AsteroidField, FieldAddOn, FieldSocket } from '../asteroids/asteroid-field.js';
import { describeGame, GAME_WORDS, gameScreen, proceed } from './arcade-screen.js';
import type { Scores } from './arcade-screen.js';
import { arcadeStyles } from './arcade.styles.js';
import { passFocus } from './card.js';
import { cardStyles } from './card.styles.js';
import { addGame } from './rules/game.js';

import './paint-shots.js';

function arcade(field: AsteroidField): FieldAddOn {
  let scores: Scores | undefined;
  const onScene = ({ scene, score }: GameStatus) => {
    const game = field.arcade;
    if (!game) return;
    if (isEnding(scene)) scores = { last: score, best: Math.max(score, scores?.best ?? 0) };
    passFocus(field, scene);
    field.world?.announcer.say('scene', () => describeGame(field, game));
  };
  return {
    addGame,
    join(world, onLeave) {
      if (field.game && !field.arcade) field.link.attach();
      onLeave(world.sim.on('scene', onScene));
    },
    preface: () => (field.arcade ? describeGame(field, field.arcade) : ''),
    shell() {
      const game = field.arcade;
      if (!game) return {};
      const overlay = gameScreen(field, game, scores);
      return field.steers ? { overlay, hint: field.language.word('gameHint') } : { overlay };
    },
    onKeyDown({ key, repeat, target }) {
      const game = field.arcade;
      const isOnCard = (target as Element).matches('.card');
      if (!game || !isOnCard || key !== 'Enter' || repeat || field.readonly) return false;
      proceed(field, game);
      return true;
    },
  };
}

addWords(GAME_WORDS);
addOn<FieldSocket>('asteroid-field', arcade, cardStyles, arcadeStyles);
