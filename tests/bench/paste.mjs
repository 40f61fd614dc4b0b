/** Pastes a text into the page. */
export const paste = (page, text) =>
  page.evaluate((pasted) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", pasted);
    dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
  }, text);
