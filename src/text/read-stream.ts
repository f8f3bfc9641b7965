/**
 * Gathers a stream's bytes. `onBytes` hears the running total, and stops the reading by throwing.
 * `describeBreak` words the error for a stream that fails.
 */
export async function readStream(
  stream: ReadableStream<Uint8Array> | null,
  onBytes: (total: number) => void,
  describeBreak: (total: number) => string,
): Promise<ArrayBuffer> {
  const reader = stream?.getReader();
  const pieces: BlobPart[] = [];
  let total = 0;
  while (reader) {
    const { value } = await reader.read().catch(() => {
      throw new Error(describeBreak(total));
    });
    if (!value) break;
    pieces.push(value as BlobPart);
    try {
      onBytes((total += value.length));
    } catch (error) {
      reader.cancel().catch(() => undefined);
      throw error;
    }
  }
  return new Blob(pieces).arrayBuffer();
}
