import type { EngineTexts } from "../../texts/engine/en.ts";
import type { PageTexts } from "../../texts/page/en.ts";

/** The reader's texts, as the page's entry hands them over. */
export interface Texts {
  page: PageTexts;
  engine(): Promise<EngineTexts>;
}
