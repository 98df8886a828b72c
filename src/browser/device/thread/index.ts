// The web worker that downloads, expands and searches, so that none of it blocks the page. It is built once for each
// reader, with that reader's texts alone. ../jobs.ts is the page's end.
import { answer } from "./answer.ts";
import { fetchLanguage, listLanguages, readDictionary, removeLanguage, tidy } from "./languages.ts";

const JOBS = { answer, fetchLanguage, listLanguages, readDictionary, removeLanguage, tidy };

export type Jobs = typeof JOBS;

addEventListener("message", async ({ data }: MessageEvent<{ id: number; job: keyof Jobs; subject: string }>) => {
  const { id, job, subject } = data;
  try {
    postMessage({ id, result: await JOBS[job](subject) });
  } catch (error) {
    postMessage({ id, error: (error as Error).name });
  }
});
