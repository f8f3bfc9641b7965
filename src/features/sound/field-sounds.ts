import type { Viewpoint } from '../../api/viewpoint.js';
import { strike } from '../../runtime/audio/speaker.js';
import { addOn } from '../../runtime/element/add-ons.js';
import { isPowered } from '../../sim/craft/controls.js';
import type { FieldAddOn, FieldSocket } from '../asteroids/asteroid-field.js';
import { SoundSwitch } from './sound-switch.js';

/** For each thing that explodes: the pitch that its noise starts from, its volume and its seconds. */
const EXPLOSIONS = {
  small: { pitch: 2400, volume: 0.25, seconds: 0.35 },
  big: { pitch: 1100, volume: 0.4, seconds: 0.7 },
  ship: { pitch: 700, volume: 0.6, seconds: 1.3 },
};
/** Explosions closer together than this many seconds are one, or a crowded field would be a roar. */
const LEAST_GAP = 0.06;
/** The engine is a run of puffs, so it dies away by itself whenever frames stop. */
const PUFF = { every: 0.06, pitch: 260, volume: 0.3, seconds: 0.4 };

const noises = new WeakMap<BaseAudioContext, AudioBuffer>();

function noiseOf(context: BaseAudioContext): AudioBuffer {
  const known = noises.get(context);
  if (known) return known;
  const buffer = context.createBuffer(1, 2 * context.sampleRate, context.sampleRate);
  const samples = buffer.getChannelData(0);
  for (let i = 0; i < samples.length; i++) samples[i] = 2 * Math.random() - 1;
  noises.set(context, buffer);
  return buffer;
}

/** Noise that grows duller as it fades. */
function rumble(
  context: AudioContext,
  { pitch, volume, seconds }: (typeof EXPLOSIONS)['big'],
): void {
  const source = context.createBufferSource();
  const filter = context.createBiquadFilter();
  source.buffer = noiseOf(context);
  // No two are quite alike.
  source.playbackRate.value = 0.7 + 0.6 * Math.random();
  filter.frequency.setValueAtTime(pitch, context.currentTime);
  filter.frequency.exponentialRampToValueAtTime(pitch / 4, context.currentTime + seconds);
  strike(source, { shaped: source.connect(filter), volume, seconds });
}

/** The field's thrust and explosions. */
class FieldSounds extends SoundSwitch implements FieldAddOn {
  /** When each last sounded, by the clock of one audio context. */
  #last = { context: undefined as AudioContext | undefined, explosion: -1, puff: -1 };

  exploded(what: keyof typeof EXPLOSIONS): void {
    const { context } = this;
    if (context && (this.#isDue(context, 'explosion', LEAST_GAP) || what === 'ship'))
      rumble(context, EXPLOSIONS[what]);
  }

  follow(sim: Viewpoint): void {
    const { context } = this;
    const { steerable, grounded } = sim.view.craft;
    const burns =
      isPowered(sim.controls) && steerable && !grounded && sim.craft.state !== 'destroyed';
    if (context && burns && this.#isDue(context, 'puff', PUFF.every)) rumble(context, PUFF);
  }

  #isDue(context: AudioContext, sound: 'explosion' | 'puff', gap: number): boolean {
    if (context !== this.#last.context) this.#last = { context, explosion: -1, puff: -1 };
    if (context.currentTime - this.#last[sound] < gap) return false;
    this.#last[sound] = context.currentTime;
    return true;
  }
}

addOn<FieldSocket>('asteroid-field', (field) => new FieldSounds(field));
