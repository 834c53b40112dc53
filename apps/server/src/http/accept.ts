import type { FastifyReply } from 'fastify';

/** How much a type is wanted, by the narrowest range that takes it in. */
function weight(accept: string, type: string): number {
  const ranges = new Map(accept.split(',').map((range) => [range.split(';')[0]?.trim(), range]));
  const range = ranges.get(type) ?? ranges.get(type.replace(/\/.*/, '/*')) ?? ranges.get('*/*');
  return range === undefined ? 0 : Number(/;\s*q=([\d.]+)/.exec(range)?.[1] ?? 1);
}

/** Whether the client asks for this type of text rather than JSON. If so, the reply is given that type. */
export function prefers(reply: FastifyReply, type: string): boolean {
  const accept = reply.request.headers.accept?.toLowerCase() ?? '';
  const [text, json] = [weight(accept, type), weight(accept, 'application/json')];
  const wanted = text > json || (text === json && text > 0 && accept.includes(type));
  reply.header('vary', 'Accept');
  if (wanted) reply.type(`${type}; charset=utf-8`);
  return wanted;
}
