/** What the dialog that shares a link says. */
export const texts = {
  shareTitle: "Pass the board on",
  qrCode: "QR code of the link",
  link: "Link",
  sendLink: "Send the link",
  copyLink: "Copy the link",
  copied: "The link is copied.",
  copyByHand: "The link is selected. Copy it from there.",
};

export type ShareTexts = typeof texts;
