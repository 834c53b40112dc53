import { invalid } from '../errors/problem.js';

const decoder = new TextDecoder('utf-8', { fatal: true });

/** The text of a file or a request, less its byte-order mark. */
export function decodeUtf8(bytes: Uint8Array): string {
  try {
    return decoder.decode(bytes);
  } catch {
    throw invalid('', 'The text is not UTF-8. Save it as UTF-8 (in a spreadsheet, "CSV UTF-8") and try again.');
  }
}
