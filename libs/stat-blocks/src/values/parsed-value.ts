/** What a value says, with the words in it that were not used; or the question that it raises. */
export type Reading<T> = { readonly value: T; readonly rest?: string } | { readonly question: string };

/** Without the punctuation around it. */
export function bare(text: string): string {
  let end = text.length;
  while (end > 0 && ' ,;.:'.includes(text.charAt(end - 1))) end--;
  return text.slice(0, end).replace(/^(?:[ ,;:]|\.(?!\d))+/, '');
}
