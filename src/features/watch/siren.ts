const [PITCH, BEATS_A_SECOND, VOLUME] = [880, 2, 0.5];

/** Beeps until the function that it gives is called. It needs no timer, which a hidden tab would hold back. */
export function startSiren(context: AudioContext): () => void {
  const [tone, beat] = [context.createOscillator(), context.createOscillator()];
  const [gate, depth] = [context.createGain(), context.createGain()];
  [tone.type, beat.type] = ['triangle', 'square'];
  [tone.frequency.value, beat.frequency.value] = [PITCH, BEATS_A_SECOND];
  gate.gain.value = depth.gain.value = VOLUME / 2;
  beat.connect(depth).connect(gate.gain);
  tone.connect(gate).connect(context.destination);
  for (const source of [tone, beat]) source.start();
  return () => {
    for (const source of [tone, beat]) source.stop();
    gate.disconnect();
  };
}
