import { useEffect, useState } from "preact/hooks";
import { optionFields, withQuery } from "../api/address.ts";
import { type Board, formatBoard } from "../engine/board/board.ts";
import { Icon } from "./icon.tsx";
import { Problem, Waiting } from "./notice.tsx";
import { share } from "./share-or-copy.ts";
import { useTexts } from "./site.ts";

export interface PicturedBoard {
  readonly board: Board;
  readonly lang: string;
}

const FILE_NAME = "boggle-buddy.png";

/** A fold with the board's picture, to save or to send. The picture is fetched only once it is opened. */
export function SharePicture(props: PicturedBoard) {
  const texts = useTexts("share");
  const [isOpen, setOpen] = useState(false);
  return (
    <details class="fold" onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{texts.picture}</summary>
      <div class="stack">{isOpen && <Picture {...props} />}</div>
    </details>
  );
}

function Picture({ board, lang }: PicturedBoard) {
  const [texts, shared] = [useTexts("share"), useTexts("page")];
  const address = withQuery("/api/image", { board: formatBoard(board), ...optionFields({ lang }) });
  const [file, setFile] = useState<File | "failed" | undefined>(undefined);
  // A browser shares only straight after a tap, so the file must be there by then.
  function load(): void {
    setFile(undefined);
    fetchPicture(address).then(setFile, () => setFile("failed"));
  }
  useEffect(load, [address]);

  if (file === undefined) return <Waiting />;
  if (file === "failed") return <Problem message={texts.noPicture} onRetry={load} />;
  const data = { files: [file] };
  return (
    <>
      {/* Its room is kept from the start, or the buttons would move from under a finger. */}
      <img
        src={address}
        alt={`${shared.board}: ${formatBoard(board)}`}
        style={{ width: "100%", aspectRatio: `${board.columns} / ${board.rows}`, objectFit: "contain" }}
      />
      <div class="pair">
        <a class="button" href={address} download={FILE_NAME}>
          {texts.savePicture}
        </a>
        {navigator.canShare?.(data) && (
          <button type="button" onClick={() => share(data)}>
            <Icon name="share" />
            {texts.sendPicture}
          </button>
        )}
      </div>
    </>
  );
}

async function fetchPicture(address: string): Promise<File> {
  const response = await fetch(address);
  const type = response.headers.get("Content-Type");
  if (type !== "image/png") throw new Error(`${address} answered with ${type}.`);
  return new File([await response.blob()], FILE_NAME, { type });
}
