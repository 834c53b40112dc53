import { caller, type Service } from '../support/service.js';

/** Makes a link, and gives it with a way to call through it. */
export async function linkTo(service: Service, link: object, url = service.url) {
  const { status, body, text } = await service.call('POST', '/links', link);
  if (status !== 201) throw new Error(text);
  return { ...body, call: caller(url, body.token) };
}

export const idIn = (path: string) => path.split('/')[2]!;

/** Opens a feed. `until` reads on until the text holds a string, or with none, until the server closes it. */
export async function follow(url: string, path: string, token: string) {
  const response = await fetch(`${url}/api/v1${path}`, {
    headers: { authorization: `Bearer ${token}` },
    signal: AbortSignal.timeout(60_000),
  });
  const reader = response.body!.pipeThrough(new TextDecoderStream()).getReader();
  let text = '';
  const until = async (wanted?: string) => {
    while (wanted === undefined || !(text.includes(wanted) && text.endsWith('\n\n'))) {
      const { done, value } = await reader.read();
      if (done) break;
      text += value;
    }
    return text;
  };
  return { status: response.status, until, close: () => reader.cancel() };
}
