const ENTITIES: Readonly<Record<string, string>> = {
  "&": "&amp;",
  "<": "&lt;",
  ">": "&gt;",
  '"': "&quot;",
  "'": "&#39;",
};

const escaped = (text: string) => text.replace(/[&<>"']/g, (sign) => ENTITIES[sign] ?? sign);

/** The HTML that shows a link with `embed=1` in someone's post. */
export function embedSnippet(url: string, title: string): string {
  const attributes = `src="${escaped(url)}" title="${escaped(title || "Wallbreaker")}"`;
  return `<iframe ${attributes} width="720" height="480" style="max-width:100%;border:0" loading="lazy"></iframe>`;
}
