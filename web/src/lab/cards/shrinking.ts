/** Photographs, made small enough to travel with a game. */

/** A card's long side at 300 dots to the inch. */
const LONGEST_SIDE = 1040;
const SHORTEST_TRY = 160;
const QUALITY = 0.82;
/** Each takes four bytes while the picture is being made smaller. */
const MOST_MEGAPIXELS = 70;

/** Loading an image reads its size, and leaves its pixels packed. Null if it is no picture. */
function measure(picture: Blob): Promise<{ width: number; height: number } | null> {
  const image = new Image();
  return new Promise<HTMLImageElement | null>((resolve) => {
    image.onload = () => resolve(image);
    image.onerror = () => resolve(null);
    image.src = URL.createObjectURL(picture);
  }).finally(() => URL.revokeObjectURL(image.src));
}

async function encode(image: ImageBitmap, side: number): Promise<Blob> {
  const scale = side / Math.max(image.width, image.height);
  const scaled = (length: number) => Math.max(1, Math.round(length * scale));
  const canvas = new OffscreenCanvas(scaled(image.width), scaled(image.height));
  const pen = canvas.getContext("2d") as OffscreenCanvasRenderingContext2D;
  pen.imageSmoothingQuality = "high";
  pen.drawImage(image, 0, 0, canvas.width, canvas.height);
  const webp = await canvas.convertToBlob({ type: "image/webp", quality: QUALITY });
  if (webp.type === "image/webp") return webp;
  // Safari writes no WebP, and in a JPEG whatever was clear would be black.
  pen.globalCompositeOperation = "destination-over";
  pen.fillStyle = "#fff";
  pen.fillRect(0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob({ type: "image/jpeg", quality: QUALITY });
}

/** The picture itself if it is small already, or if the browser cannot make it out. */
export async function shrink(picture: Blob, mostBytes: number): Promise<Blob> {
  if (picture.size <= mostBytes) return picture;
  const size = await measure(picture);
  if (!size) return picture;
  if (size.width * size.height > MOST_MEGAPIXELS * 1e6) {
    const sides = [size.width, size.height].map((side) => side.toLocaleString("en")).join(" by ");
    throw new Error(
      `it is ${sides} pixels, and the lab scales down at most ${MOST_MEGAPIXELS} million. ` +
        "Save it smaller.",
    );
  }
  const image = await createImageBitmap(picture).catch(() => null);
  if (!image) return picture;
  let side = Math.min(LONGEST_SIDE, Math.max(image.width, image.height));
  let small = await encode(image, side);
  while (small.size > mostBytes && side > SHORTEST_TRY) {
    side *= Math.max(0.5, 0.95 * Math.sqrt(mostBytes / small.size));
    small = await encode(image, side);
  }
  image.close();
  return small;
}
