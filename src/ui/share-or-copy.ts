export const canShare = (): boolean => "share" in navigator;

/** Opens the system's way to share. Where there is none, it copies the field's text, or at least selects it. */
export async function shareOrCopy(
  data: ShareData,
  field: HTMLInputElement | HTMLTextAreaElement,
): Promise<"shared" | "copied" | "selected"> {
  try {
    if (canShare()) return await navigator.share(data).then(() => "shared");
  } catch (error) {
    if (error instanceof DOMException && error.name === "AbortError") return "shared";
  }
  try {
    await navigator.clipboard.writeText(field.value);
    return "copied";
  } catch {
    // Over plain HTTP only the old way is there.
    field.select();
    return document.execCommand("copy") ? "copied" : "selected";
  }
}
