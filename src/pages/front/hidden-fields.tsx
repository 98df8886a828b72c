import type { LinkFields } from "../../api/address.ts";
import { useSite } from "../../ui/site.ts";

/** What a form must pass on with scripts off, the reader among it. */
export function HiddenFields({ fields }: { fields: LinkFields }) {
  const { reader, isReaderInAddress } = useSite();
  return Object.entries({ ...fields, ui: isReaderInAddress ? reader : undefined }).flatMap(([name, values = []]) =>
    [values].flat().map((value, place) => <input key={name + place} type="hidden" name={name} value={value} />),
  );
}
