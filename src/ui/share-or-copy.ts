type TextField = HTMLInputElement | HTMLTextAreaElement;

export const canShare = (): boolean => "share" in navigator;

/** Whether the system's way to share opened. Closing it unused is the sender's choice, and no failure. */
export async function share(data: ShareData): Promise<boolean> {
  if (!canShare()) return false;
  return navigator.share(data).then(
    () => true,
    (error) => error instanceof DOMException && error.name === "AbortError",
  );
}

/** Copies the field's text, or at least selects it. */
export async function copyText(field: TextField): Promise<"copied" | "selected"> {
  try {
    await navigator.clipboard.writeText(field.value);
    return "copied";
  } catch {
    // Over plain HTTP only the old way is there.
    field.select();
    return document.execCommand("copy") ? "copied" : "selected";
  }
}

export async function shareOrCopy(data: ShareData, field: TextField): Promise<"shared" | "copied" | "selected"> {
  return (await share(data)) ? "shared" : copyText(field);
}
