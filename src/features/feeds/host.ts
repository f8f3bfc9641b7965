import type { CraftHandle } from '../../api/craft-handle.js';
import type { FeedStatus } from '../../runtime/world/events.js';
import type { World } from '../../runtime/world/world.js';
import type { Geography } from '../earth/geography.js';
import type { Protocol } from './readers/fix.js';

export type Message = Parameters<WebSocket['send']>[0];

/** What a source needs of its `<nav-feed>`. */
export interface FeedHost {
  readonly world: World;
  readonly geography: Geography;
  readonly protocol: Protocol;
  loops(): boolean;
  /** One's own craft, unless the tag waits for one. */
  craft(): CraftHandle | undefined;
  /** It aborts when the source is to stop. */
  readonly signal: AbortSignal;
  /** `word` is what the instruments say, if that is not the usual one for the status. */
  setStatus(status: FeedStatus, word?: string): void;
  /** A socket has brought a message, whatever it holds. */
  heard(data: string | ArrayBuffer): void;
  /** Says how to send, which tells whether the message went. */
  sendBy(send: (message: Message) => boolean): void;
  skip(count?: number): void;
  warn(message: string): void;
  fail(cause: string): void;
}

export const onStop = ({ signal }: FeedHost, undo: () => void) =>
  signal.addEventListener('abort', undo);
