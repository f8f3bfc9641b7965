import { afterTest } from './page.js';

/** Stands in for `WebSocket`, so that a test can hold the clock. Gives the list of those that are made. */
export function fakeSockets() {
  const Real = WebSocket;
  const sockets = [];
  window.WebSocket = class {
    static OPEN = Real.OPEN;
    readyState = Real.OPEN;
    sent = [];

    constructor(url) {
      Object.assign(this, { url: String(url), madeAt: performance.now() });
      sockets.push(this);
    }

    send(message) {
      this.sent.push(message);
    }

    close() {
      this.readyState = Real.CLOSED;
    }

    /** As if from the server. Anything but text and bytes is sent as JSON. */
    bring(message) {
      const isRaw = typeof message === 'string' || message instanceof ArrayBuffer;
      this.onmessage?.({ data: isRaw ? message : JSON.stringify(message) });
    }

    cut() {
      this.close();
      this.onclose?.();
    }
  };
  afterTest(() => (window.WebSocket = Real));
  return sockets;
}
