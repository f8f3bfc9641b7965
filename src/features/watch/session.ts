interface AudioSession {
  type: string;
}

const claimants = new Set<object>();
/** What the page had before the first claim. */
let pagesType = 'auto';

/** While anything claims it, the page's sound is of the kind that an iPhone's silent switch does not mute. */
export function claimLoudSound(claimant: object, isWanted: boolean): void {
  const { audioSession } = navigator as { audioSession?: AudioSession };
  if (!audioSession || isWanted === claimants.has(claimant)) return;
  if (!claimants.size) pagesType = audioSession.type;
  if (isWanted) claimants.add(claimant);
  else claimants.delete(claimant);
  audioSession.type = claimants.size ? 'playback' : pagesType;
}
