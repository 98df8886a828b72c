// Opens a picture and hands it to the web worker. Neither sends anything off the device.
import type { Hints, Reading } from "../../../photo/read.ts";

/** The build fills this in with the address of the web worker. */
declare const PHOTO_READER: string;

export interface Question extends Hints {
  readonly picture: ImageData;
}

/** In pixels. The reader gains nothing from more. */
const LONGEST_SIDE = 1280;

/** The picture upright and small. It rejects what the browser cannot decode. */
export async function openPicture(file: File): Promise<ImageData> {
  // Its sides are unknown until it is decoded, so the width alone is set here, and the height follows.
  const bitmap = await createImageBitmap(file, { resizeWidth: LONGEST_SIDE, resizeQuality: "medium" });
  const scale = LONGEST_SIDE / Math.max(bitmap.width, bitmap.height);
  const [width, height] = [Math.ceil(bitmap.width * scale), Math.ceil(bitmap.height * scale)];
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const context = canvas.getContext("2d", { willReadFrequently: true }) as CanvasRenderingContext2D;
  context.imageSmoothingQuality = "high";
  context.fillStyle = "#fff";
  context.fillRect(0, 0, width, height);
  context.drawImage(bitmap, 0, 0, width, height);
  bitmap.close();
  return context.getImageData(0, 0, width, height);
}

/** The reading, or nothing where no board is found. It rejects if the worker cannot be fetched. */
export function askReader(question: Question, signal: AbortSignal): Promise<Reading | undefined> {
  const worker = new Worker(PHOTO_READER);
  signal.addEventListener("abort", () => worker.terminate());
  return new Promise<Reading | undefined>((resolve, reject) => {
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = reject;
    worker.postMessage(question);
  }).finally(() => worker.terminate());
}
