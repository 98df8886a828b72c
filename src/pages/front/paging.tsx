import { Icon } from "../../ui/icon.tsx";
import { useTexts } from "../../ui/site.ts";
import { LISTING_FORM } from "./all-words.tsx";

/** The way through a list that is too long to show at once. Pages count from 1. */
export function Paging({ page, pages, onTurn }: { page: number; pages: number; onTurn(page: number): void }) {
  const texts = useTexts("front");
  const turn = (to: number, icon: "back" | "forward", label: string) => (
    <button
      type="submit"
      class="icon"
      form={LISTING_FORM}
      name="page"
      value={to}
      aria-label={label}
      disabled={to < 1 || to > pages}
      onClick={() => onTurn(to)}
    >
      <Icon name={icon} />
    </button>
  );
  return (
    <div class="row paging">
      {turn(page - 1, "back", texts.previousPage)}
      <span role="status">{texts.pageOf({ page, pages })}</span>
      {turn(page + 1, "forward", texts.nextPage)}
    </div>
  );
}
