/** The pixels that are kept between the buttons and a handle. */
const GAP = 2;

/**
 * Slides the buttons along the top of a canvas until they cover no handle, and tells whether they
 * have moved. They stay in their corner if there is no such place.
 */
export function dodgeHandles(tools: HTMLElement, handles: HTMLElement[]): boolean {
  const before = tools.style.translate;
  const { offsetLeft: left, offsetWidth: width, offsetTop: top, offsetHeight: height } = tools;
  const inTheWay = handles.filter((handle) => width && handle.offsetTop < top + height + GAP);
  const isClearAt = (x: number) =>
    x >= 0 &&
    inTheWay.every(
      ({ offsetLeft, offsetWidth }) => x + width <= offsetLeft || x >= offsetLeft + offsetWidth,
    );
  const places = [left, ...inTheWay.map(({ offsetLeft }) => offsetLeft - width - GAP)];
  const [place = left] = places.filter((x) => x <= left && isClearAt(x)).sort((a, b) => b - a);
  tools.style.translate = place === left ? '' : `${place - left}px`;
  return tools.style.translate !== before;
}
