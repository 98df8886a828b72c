import { useTexts } from "../../../ui/site.ts";
import { Translation } from "../../../ui/translation.tsx";
import { written } from "../../../ui/word-chips.tsx";
import type { GameProps, Reply } from "../state.ts";
import { signed } from "../terms.ts";
import { useAsWords } from "../use-as-words.ts";

export function moodOf(reply: Reply | undefined) {
  if (!reply || "offer" in reply) return undefined;
  const outcome = "ruling" in reply ? reply.ruling.outcome : "rejected";
  return ({ accepted: "good", rejected: "bad", "already-found": undefined } as const)[outcome];
}

/** Above the board, where no hand covers it: the word so far, or else the answer to the last one. */
export function Banner({ state: { spelling, reply }, game, isKept }: GameProps & { isKept: boolean }) {
  const [texts, playTexts, asWords] = [useTexts("round"), useTexts("play"), useAsWords(game.lang)];
  const welcome = !isKept ? texts.notSaved : game.overtime ? texts.overtime : playTexts.howToPlay;
  const isOffered = reply && "offer" in reply && reply.offer === spelling.text;
  return (
    <div class="banner">
      <p id="reply" class={moodOf(reply)} role="status">
        {reply ? <ReplyText reply={reply} lang={game.lang} isScored={!game.overtime} /> : welcome}
      </p>
      {spelling.text !== "" && !isOffered && (
        <p id="spelled" aria-hidden="true" {...asWords}>
          {spelling.text}
        </p>
      )}
    </div>
  );
}

function ReplyText({ reply, lang, isScored }: { reply: Reply; lang: string; isScored: boolean }) {
  const [texts, engine, asWords] = [useTexts("round"), useTexts("engine"), useAsWords(lang)];
  if ("refusal" in reply) return <>{reply.refusal.explain(engine)}</>;
  if ("offer" in reply) return <>{texts.withAccents({ word: reply.offer })}</>;
  const { outcome, points, verdict } = reply.ruling;
  if (outcome === "already-found") return <>{texts.alreadyFound({ word: written(verdict) })}</>;
  const mark = isScored && points !== 0 ? signed(points) : verdict.valid ? "✓" : "✕";
  return (
    <>
      <b>{mark}</b> {verdict.valid ? <span {...asWords}>{written(verdict)}</span> : <span>{verdict.message}</span>}{" "}
      {verdict.valid && <Translation word={verdict.word} spellings={verdict.spellings} lang={lang} />}
    </>
  );
}
