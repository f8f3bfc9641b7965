import { afterTest } from './page.js';

/** Stands in for the sound device. Each `resume` leaves the audio in the state that `answer` gives. */
export function fakeSoundDevice(answer) {
  const Real = AudioContext;
  window.AudioContext = class extends Real {
    state = 'suspended';
    async resume() {
      this.state = answer();
    }
  };
  afterTest(() => (window.AudioContext = Real));
}
