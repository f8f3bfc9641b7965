import type { Session } from './session.js';
import { writeShape } from './written-shape.js';

/** The picture goes into the markup, which must stay small enough to copy and to store. */
const MOST_MEGABYTES = 3;

const addressOf = (file: File) =>
  new Promise<string>((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = reject;
    reader.readAsDataURL(file);
  });

/** Lays a file under the world as a mark, as large as fits. */
export async function addPicture(session: Session, file: File): Promise<void> {
  const { map, world } = session.host;
  if (file.size > MOST_MEGABYTES * 1e6)
    return session.say('editLargePicture', { file: file.name, limit: MOST_MEGABYTES });
  const picture = map.ownerDocument.createElement('img');
  try {
    picture.src = await addressOf(file);
    await picture.decode();
  } catch {
    return session.say('editNoPicture', { file: file.name });
  }
  const { left, top, width, height } = world.sim.settings;
  const scale = Math.min(width / picture.width, height / picture.height);
  const size = [picture.width, picture.height].map((side) => Number((side * scale).toPrecision(4)));
  const rect = writeShape('rect', [
    left + (width - size[0]) / 2,
    top + (height - size[1]) / 2,
    ...size,
  ]);
  session.commit('add', session.writer.add('nav-mark', rect, [['image', picture.src]]));
}

const FILE_NAME = 'navdeck-map.png';

/** Downloads the map as it is in view, without the editor's marks. */
export async function savePicture(session: Session): Promise<void> {
  const { map } = session.host;
  try {
    const href = URL.createObjectURL(await map.toBlob());
    Object.assign(map.ownerDocument.createElement('a'), { href, download: FILE_NAME }).click();
    URL.revokeObjectURL(href);
    session.say('editSaved', { file: FILE_NAME });
  } catch (error) {
    session.say('editNotSaved', { cause: (error as Error).message });
  }
}
