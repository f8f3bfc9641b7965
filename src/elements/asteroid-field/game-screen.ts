import { css, html } from 'lit';
import { card } from '../../runtime/element/card.js';
import type { Instrument } from '../../runtime/element/instrument.js';
import type { Game } from '../../sim/index.js';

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
  wave: 'Wave {wave}/{waves}',
  lives: 'Lives {lives}',
};

export const gameStyles = css`
  .status {
    position: absolute;
    top: 11px;
    left: 13px;
    display: flex;
    gap: 16px;
    color: var(--_muted);
    pointer-events: none;
  }
  .status b {
    min-width: 6.5em;
    color: var(--_foreground);
    font-weight: 600;
  }
`;

const TITLES = {
  title: 'title',
  play: 'wave',
  pause: 'paused',
  'wave-cleared': 'cleared',
  won: 'won',
  'game-over': 'gameOver',
};

const ACTIONS: Record<string, string | undefined> = { title: 'play', pause: 'resume' };

const valuesOf = (game: Game) => ({ ...game.status, waves: game.options.waves });

/** The scene, the score and the lives, as a sentence. */
export function describeGame({ language: { word } }: Instrument, game: Game): string {
  return [TITLES[game.status.scene], 'score', 'lives']
    .map((key) => `${word(key, valuesOf(game))}.`)
    .join(' ');
}

export function gameScreen(host: Instrument, game: Game) {
  const word = (key: string) => host.language.word(key, valuesOf(game));
  const { scene } = game.status;
  const instructions = matchMedia('(pointer: coarse)').matches
    ? 'touchInstructions'
    : 'instructions';
  const action = ACTIONS[scene] ?? 'playAgain';
  const act = () => {
    if (host.world) host.world.paused = false;
    if (scene === 'pause') game.resume();
    else game.start();
  };
  const text = word(scene === 'title' || scene === 'pause' ? instructions : 'score');
  const waits = scene !== 'wave-cleared' && !host.readonly;
  return html`${scene === 'play' ? '' : card(word(TITLES[scene]), text, waits ? word(action) : '', act)}
    <p class="status" part="status">
      ${scene === 'title' ? '' : html`<b part="score">${word('score')}</b> <span part="wave">${word('wave')}</span> <span part="lives">${word('lives')}</span>`}
    </p>`;
}
