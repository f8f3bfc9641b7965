const context = document.createElement('canvas').getContext('2d', { willReadFrequently: true });

/** The luminance of some colours that are painted over each other, the lowest first. */
function luminanceOf(layers) {
  for (const color of layers) {
    context.fillStyle = color;
    context.fillRect(0, 0, 1, 1);
  }
  const [red, green, blue] = [...context.getImageData(0, 0, 1, 1).data]
    .map((byte) => byte / 255)
    .map((c) => (c <= 0.04045 ? c / 12.92 : ((c + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/** WCAG's contrast of an ink on some backgrounds, the lowest first. */
export function contrast(ink, ...backgrounds) {
  const pair = [luminanceOf([...backgrounds, ink]), luminanceOf(backgrounds)];
  return (Math.max(...pair) + 0.05) / (Math.min(...pair) + 0.05);
}
