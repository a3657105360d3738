/** The program has no JPEG decoder, because every browser has one. */

const SIGNATURE = [0xff, 0xd8, 0xff];
/** It tells `capture/read.rs` that the colours are not exact. */
const WAS_A_JPEG = "was a JPEG";

/**
 * Returns a file's bytes. A JPEG, whatever its name, comes as a PNG.
 *
 * @param {Blob} file
 */
export async function readWithoutJpeg(file) {
  const bytes = await file.arrayBuffer();
  const start = new Uint8Array(bytes);
  if (!SIGNATURE.every((byte, index) => start[index] === byte)) {
    return bytes;
  }
  // If it is damaged, the program says so.
  return toPng(file).catch(() => bytes);
}

/** @param {Blob} jpeg */
async function toPng(jpeg) {
  const picture = await createImageBitmap(jpeg, { colorSpaceConversion: "none" });
  const canvas = new OffscreenCanvas(picture.width, picture.height);
  canvas.getContext("2d")?.drawImage(picture, 0, 0);
  return new Blob([await canvas.convertToBlob(), WAS_A_JPEG]).arrayBuffer();
}
