import type { Language } from '../../draw/frame.js';
import { Speaker } from '../../runtime/audio/speaker.js';
import type { OnLeave } from '../../runtime/element/add-ons.js';
import { toolButton } from '../../runtime/element/buttons.js';
import type { Instrument, InstrumentAddOn } from '../../runtime/element/instrument.js';
import type { Shell } from '../../runtime/element/shell.js';
import { addWords } from '../../runtime/speech/language.js';
import type { World } from '../../runtime/world/world.js';
import { speakersOf } from './cues.js';

addWords({ mute: 'Mute', unmute: 'Unmute' });

function muteButton(host: { muted: boolean }, language: Language) {
  const { muted } = host;
  const path = `M2.5 6v4H5l3 3V3L5 6z${muted ? 'M11 6l3.5 4m0-4L11 10' : 'M11 5a4 4 0 0 1 0 6'}`;
  return toolButton(
    'mute',
    language.word(muted ? 'unmute' : 'mute'),
    path,
    () => (host.muted = !muted),
  );
}

type Host = Instrument & { readonly sound: boolean; muted: boolean };

/** An instrument's `sound`: its speaker, and the button that mutes it. */
export class SoundSwitch implements InstrumentAddOn {
  #speakers: Set<unknown> | undefined;
  readonly #speaker = new Speaker();
  readonly #host: Host;

  constructor(host: Host) {
    this.#host = host;
  }

  /** Only while sound may be made. */
  get context(): AudioContext | undefined {
    return this.#host.muted ? undefined : this.#speaker.context;
  }

  join(_: World, onLeave: OnLeave): void {
    this.settingChanged();
    onLeave(() => this.#speakers?.delete(this));
    onLeave(() => this.#speaker.disarm());
  }

  settingChanged(): void {
    const host = this.#host;
    if (!host.sound || !host.world) return this.#speaker.disarm();
    this.#speaker.arm(host.ownerDocument, () => host.world?.refresh());
    this.#speakers = speakersOf(host.world).add(this);
  }

  shell(): Shell {
    const host = this.#host;
    return { tools: host.sound ? muteButton(host, host.language) : '' };
  }
}
