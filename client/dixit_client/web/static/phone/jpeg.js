// A photo as a card: upright, small and without metadata, before it leaves the device.

const PIXELS = 1200;
const MOST_BYTES = 1024 * 1024;

/** Throws if the browser can't read the picture. @param {Blob} file */
export async function cardJpeg(file) {
  const image = new Image(); // Unlike a bitmap, it is turned upright in every browser.
  image.src = URL.createObjectURL(file);
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  const scale = Math.min(1, PIXELS / Math.max(image.width, image.height));
  const canvas = document.createElement("canvas");
  [canvas.width, canvas.height] = [image.width, image.height].map((side) =>
    Math.ceil(side * scale),
  );
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  Object.assign(context, { fillStyle: "white", imageSmoothingQuality: "high" });
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.drawImage(image, 0, 0, canvas.width, canvas.height);
  for (let quality = 0.85; ; quality -= 0.2) {
    const jpeg = await new Promise((done) => canvas.toBlob(done, "image/jpeg", quality));
    if (jpeg.size <= MOST_BYTES || quality < 0.3)
      return bare(new Uint8Array(await jpeg.arrayBuffer()));
  }
}

/** Without the segments that browsers add of their own: Safari's include Exif. @param {Uint8Array} jpeg */
function bare(jpeg) {
  const kept = [0xff, 0xd8];
  let at = 2;
  while (jpeg[at + 1] >= 0xc0 && jpeg[at + 1] !== 0xda) {
    const end = at + 2 + jpeg[at + 2] * 256 + jpeg[at + 3];
    if (jpeg[at + 1] <= 0xe0) kept.push(...jpeg.subarray(at, end));
    at = end;
  }
  const result = jpeg.subarray(at - kept.length);
  result.set(kept);
  return result;
}
