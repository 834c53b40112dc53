/** Without the punctuation around it. */
export function bare(text: string): string {
  let end = text.length;
  while (end > 0 && ' ,;.:'.includes(text.charAt(end - 1))) end--;
  return text.slice(0, end).replace(/^(?:[ ,;:]|\.(?!\d))+/, '');
}
