// The links that take a friend to a world and a name to another device, and their terminal forms.
import type { Welcome } from "#proto/wire_pb.ts";

const defaultPort = /:9277$/;

export interface Invite {
  readonly world: string;
  /** Empty unless the world is private. */
  readonly code: string;
}

export function isLoopback(host: string): boolean {
  return /^(localhost|.+\.localhost|127(\.\d+){3}|\[::1\])$/.test(host);
}

/** The address of this page for other people. The server may know a better one than the browser. */
export function pageUrl(welcome: Welcome): string {
  const own = new URL(".", location.href);
  const [, host = "localhost"] = /^https?:\/\/(\[.*?\]|[^:/]+)/.exec(welcome.pageUrl) ?? [];
  return isLoopback(host) ? own.href : welcome.pageUrl;
}

/** True if links to this page work only on this machine. */
export function isLocalOnly(welcome: Welcome): boolean {
  return isLoopback(new URL(pageUrl(welcome)).hostname);
}

const gameAddress = (welcome: Welcome) =>
  (welcome.gameAddress || location.hostname).replace(defaultPort, "");

const encodePath = (parts: string[]) =>
  parts.map((part) => encodeURIComponent(part).replaceAll("%3A", ":")).join("/");

function inviteParts(welcome: Welcome, world: string, code: string): string[] {
  return [gameAddress(welcome), world, welcome.identity || "plain", ...(code ? [code] : [])];
}

/** The link that a friend opens, or gives to `warren play`. */
export function inviteLink(welcome: Welcome, world: string, code: string): string {
  return `${pageUrl(welcome)}#/join/${encodePath(inviteParts(welcome, world, code))}`;
}

/** The link that adds another browser or a terminal to a name. `code` is the reply to MakeCode. */
export function nameLink(welcome: Welcome, name: string, code: string): string {
  const parts = [name, code, gameAddress(welcome), welcome.identity || "plain"];
  return `${pageUrl(welcome)}#/name/${encodePath(parts)}`;
}

/** The command that adds a terminal to a name. */
export function loginCommand(welcome: Welcome, name: string): string {
  const address = gameAddress(welcome);
  const plain = welcome.identity === "plain" ? " --plain" : "";
  return `warren login ${address.startsWith("[") ? `'${address}'` : address}${plain} --name ${name}`;
}

/** Finds an invite, or a link that holds one, in text that somebody has pasted. */
export function readInvite(text: string): Invite | undefined {
  const letters = "[0-9a-hjkmnp-tv-z]";
  const pattern = `[^\\s/]/([^\\s/]+)/(?:plain|${letters}{24})(?:/(${letters}{12})|(?!/\\w))(?!\\w)`;
  const [, world, code = ""] = new RegExp(pattern, "i").exec(text.slice(0, 2_000)) ?? [];
  try {
    return world ? { world: decodeURIComponent(world), code: code.toLowerCase() } : undefined;
  } catch {
    return undefined;
  }
}
