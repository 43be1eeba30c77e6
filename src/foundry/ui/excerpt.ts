const TIP_LENGTH = 300;

/** The start of rich text, as plain text for a tooltip. DOMParser runs no script and loads no image. */
export function excerpt(html: string): string {
  const words = html && new DOMParser().parseFromString(html.replaceAll("</p>", "</p> "), "text/html").body.textContent;
  return words.length > TIP_LENGTH ? `${words.slice(0, TIP_LENGTH)}…` : words;
}
