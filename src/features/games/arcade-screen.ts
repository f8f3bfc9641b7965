import { html } from 'lit';
import type { Simulation } from '../../api/simulation.js';
import { southOf } from '../../geometry/angles.js';
import type { Instrument } from '../../runtime/element/instrument.js';
import { isEnding } from '../../runtime/world/states.js';
import { card } from './card.js';
import type { Card } from './card.js';
import type { Game } from './rules/game.js';

export const GAME_WORDS = {
  title: 'Asteroids',
  instructions: 'Turn with ← →, thrust with ↑ and fire with Space. Waves to clear: {waves}.',
  touchInstructions: 'Turn, thrust and fire with the buttons. Waves to clear: {waves}.',
  gameHint: 'Arrows or WASD to fly, Space to fire, P to pause',
  play: 'Play',
  playAgain: 'Play again',
  cleared: 'Wave {wave} cleared',
  won: 'You won',
  gameOver: 'Game over',
  score: 'Score {score}',
  last: 'Last score {last}',
  best: 'Best {best}',
  wave: 'Wave {wave}/{waves}',
  lives: 'Lives {lives}',
};

const TITLES = {
  title: 'title',
  play: 'wave',
  pause: 'paused',
  'wave-cleared': 'cleared',
  won: 'won',
  'game-over': 'gameOver',
};

/** The scores of the games that have ended on one field. */
export interface Scores {
  last: number;
  best: number;
}

const valuesOf = (game: Game) => ({ ...game.status, waves: game.options.waves });

/** The scene, the score and the lives, as a sentence. */
export function describeGame({ language: { word } }: Instrument, game: Game): string {
  return [TITLES[game.status.scene], 'score', 'lives']
    .map((key) => `${word(key, valuesOf(game))}.`)
    .join(' ');
}

/** Goes on from a title, a pause or an ending. */
export function proceed(host: Instrument, game: Game): void {
  if (host.world) host.world.paused = false;
  if (game.status.scene === 'pause') game.resume();
  else game.start();
}

function cardOf(host: Instrument, game: Game, scores?: Scores): Card {
  const { scene, score } = game.status;
  const best = Math.max(score, scores?.best ?? 0);
  const word = (key: string) => host.language.word(key, { ...valuesOf(game), ...scores, best });
  const common = { scene, title: word(TITLES[scene]), act: () => proceed(host, game) };
  if (scene === 'wave-cleared') return { ...common, text: word('score'), place: 'passing' };
  if (isEnding(scene)) {
    const text = `${word('score')}. ${word('best')}.`;
    return { ...common, text, action: word('playAgain') };
  }
  if (scene === 'pause') {
    const { craft, settings } = host.sim as Simulation;
    const isShipLow = (craft.y - settings.top - settings.height / 2) * southOf(settings.yAxis) > 0;
    return { ...common, text: '', action: word('resume'), place: isShipLow ? 'high' : 'low' };
  }
  const isTouch = matchMedia('(pointer: coarse)').matches;
  const instructions = word(isTouch ? 'touchInstructions' : 'instructions');
  const text = scores ? `${instructions} ${word('last')}. ${word('best')}.` : instructions;
  return { ...common, text, action: word('play') };
}

export function gameScreen(host: Instrument, game: Game, scores?: Scores) {
  const word = (key: string) => host.language.word(key, valuesOf(game));
  const { scene } = game.status;
  return html`${scene === 'play' ? '' : card(host, cardOf(host, game, scores))}
    <p class="status" part="status">
      ${scene === 'title' ? '' : html`<b part="score">${word('score')}</b> <span part="wave">${word('wave')}</span> <span part="lives">${word('lives')}</span>`}
    </p>`;
}
