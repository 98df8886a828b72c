import type { EngineTexts } from "../../../texts/en/engine.ts";
import type { PageTexts } from "../../../texts/en/page.ts";

/** The reader's texts, as the page's entry hands them over. */
export interface Texts {
  page: PageTexts;
  engine(): Promise<EngineTexts>;
}
