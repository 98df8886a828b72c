import { useLayoutEffect, useRef } from "preact/hooks";
import { Icon } from "../icon.tsx";
import { useTexts } from "../site.ts";

/** Some systems give an iPhone's pictures no type. */
export const isPicture = ({ type, name }: File): boolean => type.startsWith("image/") || /\.hei[cf]$/i.test(name);

/** On a phone `capture` goes straight to the camera, so a screenshot needs the second button. */
export function CameraButtons({ onPicture }: { onPicture(file: File): void }) {
  const texts = useTexts("page");
  const field = useRef<HTMLInputElement>(null);
  const gallery = useRef<HTMLInputElement>(null);
  function take({ currentTarget: input }: { currentTarget: HTMLInputElement }): void {
    if (input.files?.[0]) onPicture(input.files[0]);
    // Or the same file could not be chosen again.
    input.value = "";
  }
  return (
    <div class="camera needs-script">
      <button type="button" onClick={() => field.current?.click()}>
        <Icon name="camera" />
        {texts.takePhoto}
      </button>
      <button type="button" class="icon" aria-label={texts.choosePicture} onClick={() => gallery.current?.click()}>
        <Icon name="picture" />
      </button>
      <input ref={field} hidden type="file" accept="image/*" capture="environment" onChange={take} />
      <input ref={gallery} hidden type="file" accept="image/*" onChange={take} />
    </div>
  );
}

/** Takes a file that is dropped anywhere on the page, but for a field that is there for files. */
export function useDroppedFile(take: (file: File) => void): void {
  const latest = useRef(take);
  latest.current = take;
  useLayoutEffect(() => {
    function drag(event: DragEvent): void {
      const isOnField = event.target instanceof Element && event.target.matches("[type=file]");
      if (isOnField || !event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      const file = event.dataTransfer.files[0];
      if (event.type === "drop" && file) latest.current(file);
    }
    const listening = new AbortController();
    for (const type of ["dragover", "drop"] as const)
      document.addEventListener(type, drag, { signal: listening.signal });
    return () => listening.abort();
  }, []);
}
