import { once } from "node:events";
import { createServer, type IncomingMessage, request } from "node:http";
import { type AddressInfo, connect, type Socket } from "node:net";

const LOOPBACK = "127.0.0.1";
const NEEDS_CREDENTIALS = 407;

export interface Proxy {
  /** With the credentials that it demands. */
  url: string;
  password: string;
  /** The address of each request that it carried, or for a tunnel the host and port. */
  carried: string[];
  close: () => Promise<void>;
}

/** A forward proxy on loopback. Whatever host is asked for, it connects to this loopback port. */
export async function startProxy(targetPort: number): Promise<Proxy> {
  const password = "p@ss word";
  const credentials = `Basic ${Buffer.from(`remit:${password}`).toString("base64")}`;
  const carried: string[] = [];
  const tunnels = new Set<Socket>();

  function admits({ headers, url = "" }: IncomingMessage): boolean {
    if (headers["proxy-authorization"] !== credentials) return false;
    carried.push(url);
    return true;
  }

  const server = createServer((incoming, outgoing) => {
    if (!admits(incoming)) return void outgoing.writeHead(NEEDS_CREDENTIALS).end();
    const { method, headers, url: path } = incoming;
    const onward = request(
      { host: LOOPBACK, port: targetPort, method, headers, path },
      (answer) => {
        answer.pipe(outgoing.writeHead(answer.statusCode ?? 502, answer.headers));
      },
    );
    incoming.pipe(onward.on("error", () => outgoing.destroy()));
  });

  server.on("connect", (incoming: IncomingMessage, client: Socket) => {
    tunnels.add(client.on("error", () => client.destroy()));
    if (!admits(incoming)) return void client.end(`HTTP/1.1 ${NEEDS_CREDENTIALS} Refused\r\n\r\n`);
    const target = connect(targetPort, LOOPBACK).on("error", () => client.destroy());
    tunnels.add(target);
    client.write("HTTP/1.1 200 Connected\r\n\r\n");
    client.pipe(target).pipe(client);
  });

  await once(server.listen(0, LOOPBACK), "listening");
  const { port } = server.address() as AddressInfo;
  return {
    url: `http://remit:${encodeURIComponent(password)}@${LOOPBACK}:${port}`,
    password,
    carried,
    async close() {
      const closed = once(server.close(), "close");
      server.closeAllConnections();
      for (const socket of tunnels) socket.destroy();
      await closed;
    },
  };
}
