import { picturesOf } from '../canvas/pictures.js';
import type { NavElement } from './nav-element.js';

/** Begins to load a tag's `image`, and fires `nav-error` if it does not come. */
export function checkPicture(tag: NavElement & { image: string | undefined }): void {
  const { world, image: src } = tag;
  if (!world || !src) return;
  const image = picturesOf(world).get(src.trim(), tag.ownerDocument);
  const complain = () => {
    const message = `cannot load "${src.slice(0, 80)}" as a picture`;
    if (tag.image === src) tag.report({ attribute: 'image', value: src, message });
  };
  if (!image.complete) image.addEventListener('error', complain);
  else if (!image.naturalWidth) complain();
}
