import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';

/** A server on loopback, for as long as the test lasts. What `answer` returns is sent as JSON. */
export async function serve(answer) {
  const requests = [];
  const server = createServer(async (request, response) => {
    const body = JSON.parse(await text(request));
    requests.push({ url: request.url, headers: request.headers, body });
    const reply = await answer(body, response, request);
    if (reply !== undefined && reply !== response) response.end(JSON.stringify(reply));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  return { url: `http://127.0.0.1:${server.address().port}`, requests };
}

export async function freePort() {
  const server = createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** A gateway in front of pagida's provider. `change` gives the request to pass on, or a status to refuse it with. */
export async function serveGateway(change, changeReply = (reply) => reply) {
  const upstreamPort = await freePort();
  const { url } = await serve(async (body, response, request) => {
    const passed = change(body);
    if (typeof passed === 'number') return response.writeHead(passed).end('{}');
    const reply = await fetch(`http://127.0.0.1:${upstreamPort}${request.url}`, {
      method: 'POST',
      body: JSON.stringify(passed),
    });
    return response.end(changeReply(await reply.text(), body));
  });
  return { gateway: `${url}/v1`, upstreamPort };
}
