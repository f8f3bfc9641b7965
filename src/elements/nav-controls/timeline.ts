import { html } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Language } from '../../draw/frame.js';
import type { Recording } from '../../runtime/world/playback.js';

export const TIMELINE_WORDS = { timeline: 'Place in the recording' };

/** The speeds of time that suit a recording. */
export const RECORDING_RATES = [0.5, 1, 2, 4, 8, 15, 30, 60, 300];

/** A world's recordings are moved together, and the longest stands for them. */
export const longestOf = (recordings: Iterable<Recording>): Recording | undefined =>
  [...recordings].sort((a, b) => b.duration - a.duration)[0];

function clockText({ number }: Language, seconds: number, hasHours: boolean): string {
  const whole = Math.floor(seconds);
  const parts = hasHours
    ? [Math.floor(whole / 3600), Math.floor(whole / 60) % 60, whole % 60]
    : [Math.floor(whole / 60), whole % 60];
  return parts.map((part, i) => number(part).padStart(i ? 2 : 1, number(0))).join(':');
}

export const progressText = (language: Language, { position, duration }: Recording) =>
  language.word('timeOf', {
    time: clockText(language, position, duration >= 3600),
    limit: clockText(language, duration, duration >= 3600),
  });

export function scrubber(
  language: Language,
  recording: Recording,
  seek: (seconds: number) => void,
) {
  return html`<input
    type="range"
    part="timeline"
    aria-label=${language.word('timeline')}
    aria-valuetext=${progressText(language, recording)}
    max=${Math.ceil(recording.duration)}
    .value=${live(String(Math.round(recording.position)))}
    @keydown=${(event: Event) => event.stopPropagation()}
    @input=${({ target }: Event) => seek(Number((target as HTMLInputElement).value))}
  />`;
}
