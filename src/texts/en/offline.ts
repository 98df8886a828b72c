/** The panel of languages on the device, and the notice of an update. */
export const texts = {
  purpose: "To play with no connection, keep a language’s words and meanings on this device.",
  unavailable: "Offline use needs an https:// address, and a browser that may store data.",
  download: "Download",
  whole: "Ready offline",
  wordsOnly: "Words only",
  mayBeErased:
    "The browser may erase these when room is short. Safari does after a week without a visit, unless the page is on the Home Screen.",
  updateAvailable: "A new version is ready.",
  reload: "Reload",
  updateDone: "Boggle Buddy has been updated.",
};

export type OfflineTexts = typeof texts;
