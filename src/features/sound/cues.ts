import { strike } from '../../runtime/audio/speaker.js';
import { perWorld } from '../../runtime/world/per-world.js';
import { gameIn } from '../games/rules/game-in.js';

interface Cue {
  type: OscillatorType;
  /** The pitches in Hz, which share the seconds. */
  notes: number[];
  seconds: number;
  volume: number;
  /** Whether each note slides into the next. */
  glides?: boolean;
}

const CUES = {
  shot: { type: 'square', notes: [1200, 200], seconds: 0.2, volume: 0.06, glides: true },
  pickup: { type: 'triangle', notes: [988, 1319], seconds: 0.3, volume: 0.25 },
  door: { type: 'sawtooth', notes: [70, 160], seconds: 0.8, volume: 0.15, glides: true },
  level: { type: 'triangle', notes: [523, 784], seconds: 0.6, volume: 0.3 },
  won: { type: 'triangle', notes: [523, 659, 784, 1047], seconds: 1.4, volume: 0.4 },
  'game-over': { type: 'triangle', notes: [392, 311, 262, 196], seconds: 1.6, volume: 0.4 },
} satisfies Record<string, Cue>;

function play(context: AudioContext, { type, notes, seconds, volume, glides }: Cue): void {
  const tone = context.createOscillator();
  const { frequency } = tone;
  const start = context.currentTime;
  tone.type = type;
  notes.forEach((pitch, i) => {
    if (glides && i) frequency.exponentialRampToValueAtTime(pitch, start + seconds);
    // The sound has faded by the middle, so the notes come before that.
    else frequency.setValueAtTime(pitch, start + (i * seconds) / (2.5 * notes.length));
  });
  strike(tone, { volume, seconds });
}

/** The instruments with `sound` in a world. The first that can be heard sounds its game's cues. */
export const speakersOf = perWorld(({ sim }) => {
  const speakers = new Set<{ readonly context: AudioContext | undefined }>();
  const sound = (name: keyof typeof CUES) => {
    const context = [...speakers].find((speaker) => speaker.context)?.context;
    if (context) play(context, CUES[name]);
  };
  const count = () => ({ zones: sim.view.zones.length, walls: sim.view.walls.length });
  const heard = new WeakSet<object>();
  let before = count();
  let hasEntered = false;
  sim.on('zone-enter', () => (hasEntered = true));
  sim.on('reset', () => (hasEntered = false));
  sim.on('scene', ({ scene }) => scene in CUES && sound(scene as keyof typeof CUES));
  sim.on('change', () => {
    const now = count();
    if (hasEntered && now.zones < before.zones) sound('pickup');
    if (hasEntered && now.walls < before.walls) sound('door');
    [before, hasEntered] = [now, false];
    const newest = gameIn(sim)?.shots.list.at(-1);
    if (newest && !heard.has(newest)) sound('shot');
    for (const shot of gameIn(sim)?.shots.list ?? []) heard.add(shot);
  });
  return speakers;
});
