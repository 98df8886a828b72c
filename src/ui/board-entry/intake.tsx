import { useState } from "preact/hooks";
import type { LinkOptions } from "../../api/link-options.ts";
import type { FoldRule } from "../../languages/fold.ts";
import { lazy } from "../lazy.tsx";
import { useServices, useSite } from "../site.ts";
import { isPicture, useDroppedFile } from "./camera.tsx";
import { readBoard, usePastedBoard } from "./paste.ts";
import { type Typing, typingOf } from "./typing.ts";

const PhotoDialog = lazy(async () => (await import("./photo/photo-dialog.tsx")).styledDialog(), "photo");

/** How a board came to be finished. */
export interface Finish {
  /** The keyboard is open, so the next field should take the focus. */
  readonly wasTyping?: boolean | undefined;
  readonly wasPasted?: boolean | undefined;
  /** What to say of how a pasted board was read. */
  readonly note?: string | undefined;
  /** Those of the link that it was pasted as. */
  readonly options?: LinkOptions | undefined;
}

interface Intake {
  rule: (FoldRule & { readonly code: string }) | undefined;
  onBoard(typing: Typing, how: Finish): void;
  onRefused(refused: NonNullable<Typing["refused"]>): void;
}

/** Takes a whole board that is pasted or dropped on the page, as a text, a file or a picture. Render its `dialog`. */
export function useBoardIntake({ rule, onBoard, onRefused }: Intake) {
  const [services, { dictionaries }] = [useServices(), useSite()];
  const [photo, setPhoto] = useState<{ file: File; key: number } | undefined>(undefined);
  const showPhoto = (file: File) => setPhoto({ file, key: (photo?.key ?? 0) + 1 });

  async function take(source: string | File): Promise<void> {
    if (source instanceof File && isPicture(source)) return showPhoto(source);
    const read = await readBoard(source, rule?.code, services(), Object.keys(dictionaries));
    if ("cause" in read) onRefused(read);
    else onBoard(typingOf(read.board), { wasPasted: true, note: read.note, options: read.options });
  }

  usePastedBoard(take);
  useDroppedFile(take);
  const dialog = photo && (
    <PhotoDialog
      key={photo.key}
      file={photo.file}
      rule={rule}
      onPicture={showPhoto}
      onBoard={(board) => {
        setPhoto(undefined);
        onBoard(typingOf(board), { wasPasted: true });
      }}
      onClose={() => setPhoto(undefined)}
    />
  );
  return { take, showPhoto, dialog };
}
