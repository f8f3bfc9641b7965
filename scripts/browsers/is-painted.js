/** Runs in the page. A blank or merely filled canvas has one colour, and a drawing adds many. */
export function isPainted(instrument) {
  const canvas = instrument.shadowRoot?.querySelector('canvas');
  if (!canvas?.width || !canvas.height || !canvas.clientHeight) return false;
  const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext('2d');
  copy.drawImage(canvas, 0, 0);
  const { data } = copy.getImageData(0, 0, canvas.width, canvas.height);
  return new Set(new Uint32Array(data.buffer)).size > 10;
}
