// A reverse proxy on loopback that gives the page a path of its own, and can spoil the network.
// If WARREN_PAGE names a folder, its files replace those that are built into the server.
import { once } from "node:events";
import fs from "node:fs";
import http from "node:http";
import net from "node:net";
import path from "node:path";

import type { Scope } from "./process.ts";

const prefix = "/warren/";
const badGateway = "<html><body><h1>502 Bad Gateway</h1></body></html>";
const types: Record<string, string> = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".css": "text/css",
  ".json": "application/json",
  ".svg": "image/svg+xml",
  ".txt": "text/plain; charset=utf-8",
};

export class Proxy {
  /** The page's address, ending in "/". */
  url = "";
  /** What a WebSocket's round trip takes. */
  delayMs = 0;
  /** What an open WebSocket sends this way is lost. */
  loses?: "requests" | "replies";
  /** How many pieces of data have been lost each way since the last cut. */
  lost = { requests: 0, replies: 0 };
  /** New connections get a proxy's error page. */
  isDown = false;
  /** The path of each request so far. */
  readonly requests: string[] = [];
  private readonly sockets = new Set<net.Socket>();

  private constructor(public server: { httpPort: number }) {}

  static async start(scope: Scope, server: { httpPort: number }): Promise<Proxy> {
    const proxy = new Proxy(server);
    const listener = http
      .createServer((request, response) => proxy.pass(request, response))
      .on("upgrade", (request, socket) => proxy.tunnel(request, socket as net.Socket));
    await once(listener.listen(0, "127.0.0.1"), "listening");
    proxy.url = `http://127.0.0.1:${(listener.address() as net.AddressInfo).port}${prefix}`;
    scope.after(() => {
      proxy.cut();
      listener.close();
      listener.closeAllConnections();
    });
    return proxy;
  }

  /** Closes every WebSocket, and loses no more. */
  cut(): void {
    for (const socket of this.sockets) socket.destroy();
    this.sockets.clear();
    this.loses = undefined;
    this.lost = { requests: 0, replies: 0 };
  }

  private inner({ url = "" }: http.IncomingMessage): string | undefined {
    this.requests.push(url);
    return url.startsWith(prefix) && !this.isDown ? url.slice(prefix.length - 1) : undefined;
  }

  private pass(request: http.IncomingMessage, response: http.ServerResponse): void {
    const fail = () => response.writeHead(502, { "content-type": "text/html" }).end(badGateway);
    const target = this.inner(request);
    if (!target) return void fail();
    const name = target === "/" ? "index.html" : path.basename(target);
    const file = process.env.WARREN_PAGE && path.join(process.env.WARREN_PAGE, name);
    const isReplaced = file && fs.existsSync(file);
    const headers = isReplaced ? { host: request.headers.host } : request.headers;
    const to = { host: "127.0.0.1", port: this.server.httpPort, agent: false, headers };
    http
      .get({ ...to, path: isReplaced ? "/" : target }, (reply) => {
        if (!isReplaced)
          return void reply.pipe(response.writeHead(reply.statusCode!, reply.headers));
        response.writeHead(200, {
          "content-type": types[path.extname(name)],
          "content-security-policy": String(reply.resume().headers["content-security-policy"]),
        });
        response.end(fs.readFileSync(file));
      })
      .on("error", () => (response.headersSent ? response.destroy() : fail()));
  }

  private tunnel(request: http.IncomingMessage, browser: net.Socket): void {
    const target = this.inner(request);
    browser.on("error", () => browser.destroy());
    if (!target) return void browser.end(`HTTP/1.1 502 Bad Gateway\r\n\r\n${badGateway}`);
    const server = net.connect(this.server.httpPort, "127.0.0.1");
    const headers = Object.entries(request.headers).map(([key, text]) => `${key}: ${String(text)}`);
    server.write([`GET ${target} HTTP/1.1`, ...headers, "\r\n"].join("\r\n"));
    const later = (action: () => void) =>
      this.delayMs > 0 ? setTimeout(action, this.delayMs / 2) : action();
    const relay = (from: net.Socket, to: net.Socket, way: "requests" | "replies") => {
      this.sockets.add(from.setNoDelay());
      from.on("data", (bytes) =>
        this.loses === way ? ++this.lost[way] : later(() => to.write(bytes)),
      );
      from.on("error", () => from.destroy());
      from.on("end", () => from.end());
      from.on("close", () => later(() => to.end()));
    };
    relay(browser, server, "requests");
    relay(server, browser, "replies");
  }
}
