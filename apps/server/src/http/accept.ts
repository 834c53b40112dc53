import type { FastifyReply } from 'fastify';

function weight(accept: string, type: string): number {
  const range = accept.split(',').find((one) => one.split(';')[0]?.trim() === type);
  return range === undefined ? 0 : Number(/;\s*q=([\d.]+)/.exec(range)?.[1] ?? 1);
}

/** Whether the client asks for this type of text rather than JSON. If so, the reply is given that type. */
export function prefers(reply: FastifyReply, type: string): boolean {
  const accept = reply.request.headers.accept?.toLowerCase() ?? '';
  const wanted = weight(accept, type) > 0 && weight(accept, type) >= weight(accept, 'application/json');
  reply.header('vary', 'Accept');
  if (wanted) reply.type(`${type}; charset=utf-8`);
  return wanted;
}
