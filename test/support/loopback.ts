import { once } from 'node:events';
import { createServer } from 'node:net';

/** A server on a free loopback port. */
export async function listen(onConnection?) {
  const server = createServer(onConnection).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return { server, port: (server.address() as { port: number }).port };
}

/** A loopback port that was open a moment ago, and on which nothing listens now. */
export async function closedPort() {
  const { server, port } = await listen();
  await once(server.close(), 'close');
  return port;
}
