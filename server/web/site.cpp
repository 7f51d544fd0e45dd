#include "web/site.hpp"

#include <fmt/core.h>

#include "core/errors.hpp"
#include "core/text.hpp"

namespace warren::web {
namespace {

using settings::WebUrl;

Address address_for(const IpAddress& address) { return {to_string(Network{address})}; }

std::optional<WebUrl> url_in(const std::string& text) {
  try {
    return settings::parse_web_url(text);
  } catch (const UsageError&) {
    return std::nullopt;
  }
}

// Returns the URL of the page as the Host header gives it.
std::optional<WebUrl> requested_url(const RequestSource& source, bool is_https) {
  if (source.host.find('/') != std::string::npos) return std::nullopt;
  return url_in((is_https ? "https://" : "http://") + source.host);
}

bool is_from_trusted_proxy(const Site& site, const RequestSource& source) {
  return is_in_any_network(source.peer, site.settings.trusted_proxies);
}

// Any sender's word is taken for this, since it can only cost them something.
bool is_proxied(const RequestSource& source) {
  return !source.forwarded_for.empty() || !source.forwarded_proto.empty() ||
         source.has_other_proxy_header;
}

// A tunnel adds no header, but the browser at its far end names some other machine as the Host.
bool is_on_own_machine(const RequestSource& source) {
  const std::optional<WebUrl> url = requested_url(source, source.has_tls);
  const std::optional<WebUrl> origin = source.origin.empty() ? url : url_in(source.origin);
  return is_loopback(address_for(source.peer)) && !is_proxied(source) && url && origin &&
         is_loopback(url->address) && is_loopback(origin->address);
}

bool is_encrypted(const Site& site, const RequestSource& source) {
  if (!is_from_trusted_proxy(site, source)) return source.has_tls;
  if (!source.forwarded_proto.empty()) return last_forwarded(source.forwarded_proto) == "https";
  // A browser does not let a page that came by HTTPS open a WebSocket without TLS.
  return source.origin.starts_with("https://") || (source.has_tls && !is_proxied(source));
}

// Firefox and Safari say whether a WebSocket leads to the page's own origin, but Chromium does not.
// So the page puts its origin in a cookie, which a page of another site cannot set for this one.
bool browser_confirms_origin(const RequestSource& source) {
  if (source.fetch_site == "same-origin") return true;
  if (source.fetch_site == "same-site") return false;  // A sibling name could set the cookie.
  return ("; " + source.cookies + ";").find("; warren_origin=" + source.origin + ";") !=
         std::string::npos;
}

std::string page_url_at(const Address& address, const PageCertificate& certificate) {
  return to_string(WebUrl{certificate.is_trusted && certificate.covers(address.host), address});
}

// Returns where a client of the game's port would find the page, if it can reach it at all.
std::optional<Address> page_address_for(const Site& site, const Address& client,
                                        const Address& reached) {
  const Address& page = *site.page;
  if (is_loopback(page)) return is_loopback(client) ? site.page : std::nullopt;
  if (site.settings.public_address) return Address{site.settings.public_address->host, page.port};
  if (is_loopback(client)) return site.own_page.value_or(connect_address_for(page));
  // The shape of the host's network is no business of somebody outside it.
  const Address address{is_wildcard(page) ? reached.host : page.host, page.port};
  return scope_of(address) >= scope_of(client) ? std::optional(address) : std::nullopt;
}

}  // namespace

std::string last_forwarded(std::string_view header) {
  std::string entry(header.substr(header.rfind(',') + 1));
  std::erase_if(entry, [](char letter) { return letter == ' ' || letter == '\t'; });
  return entry;
}

IpAddress client_address(const Site& site, const RequestSource& source) {
  if (!is_from_trusted_proxy(site, source)) return source.peer;
  return parse_ip_address(last_forwarded(source.forwarded_for)).value_or(source.peer);
}

bool is_own_host(const Site& site, const PageCertificate& certificate,
                 const RequestSource& source) {
  if (source.host.empty()) return true;  // Every browser sends one, so this is some other program.
  const std::optional<WebUrl> url = requested_url(source, false);
  if (!url) return false;
  const std::string& host = url->address.host;
  const auto is_named_by = [&](const std::optional<Address>& address) {
    return address && address->host == host;
  };
  const settings::Settings& settings = site.settings;
  const std::string machine = fold_name(site.machine_name);
  return parse_ip_address(host) || host == "localhost" || host == machine ||
         host == machine + ".local" || is_named_by(settings.public_address) ||
         is_named_by(settings.http) || is_named_by(settings.listen) ||
         is_named_by(settings.ssh_address) ||
         (settings.public_url && is_named_by(settings.public_url->address)) ||
         certificate.covers(host);
}

bool is_own_origin(const Site& site, const RequestSource& source) {
  if (source.origin.empty()) return true;  // Every browser sends one.
  const std::optional<WebUrl> origin = url_in(source.origin);
  if (!origin) return false;
  const std::optional<WebUrl> url = requested_url(source, origin->is_https);
  if (url && url->address == origin->address) return true;
  if (site.settings.public_url) return site.settings.public_url->address == origin->address;
  // By default nginx puts this server's address in place of the Host, which leaves nothing to
  // compare. A script cannot make a WebSocket look proxied.
  const bool is_host_hidden = is_proxied(source) && url &&
                              (parse_ip_address(url->address.host) || is_loopback(url->address)) &&
                              url->address.port == site.page.value_or(Address{}).port;
  return is_host_hidden && browser_confirms_origin(source);
}

std::string https_origin(const Site& site, const PageCertificate& certificate,
                         const RequestSource& source) {
  if (source.has_tls || !certificate.is_trusted || is_proxied(source) ||
      is_from_trusted_proxy(site, source) || is_on_own_machine(source))
    return "";
  const std::optional<WebUrl> url = requested_url(source, false);
  if (!url || !certificate.covers(url->address.host)) return "";
  return "https://" + authority_of(WebUrl{true, url->address});
}

std::string content_security_policy(const Site& site, const RequestSource& source) {
  // Safari before 15.4 does not count a WebSocket as 'self'. A policy cannot name an IPv6 address.
  const std::optional<WebUrl> url =
      is_proxied(source) ? site.settings.public_url : requested_url(source, source.has_tls);
  const std::string socket =
      url && url->address.host.find(':') == std::string::npos
          ? fmt::format(" {}://{}", url->is_https ? "wss" : "ws", authority_of(*url))
          : "";
  return fmt::format(
      "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
      "connect-src 'self'{}; manifest-src 'self'; base-uri 'none'; form-action 'none'; "
      "frame-ancestors 'none'",
      socket);
}

service::ConnectionInfo browser_info(const Site& site, const PageCertificate& certificate,
                                     const RequestSource& source) {
  const settings::Settings& settings = site.settings;
  const bool is_local = is_on_own_machine(source);
  service::ConnectionInfo info{.is_forwarded = !is_local,
                               .allows_passwords = is_local || is_encrypted(site, source)};
  std::optional<WebUrl> seen = url_in(source.origin);
  if (!seen) seen = requested_url(source, source.has_tls);

  // Only the browser knows the path under which a proxy serves the page.
  if (settings.public_url) {
    info.page_url = to_string(*settings.public_url);
  } else if (is_local && site.own_page) {
    const Address own = address_for(source.peer);
    info.page_url = page_url_at(page_address_for(site, own, own).value(), certificate);
  } else if (seen && !is_proxied(source)) {
    info.page_url = to_string(*seen);
  }

  Address game = connect_address_for(site.game);
  if (is_local) game = site.own_game.value_or(game);
  if (!is_local && seen) game.host = seen->address.host;
  info.game_address = to_string(settings.public_address.value_or(game));
  return info;
}

service::ConnectionInfo game_port_info(const Site& site, const PageCertificate& certificate,
                                       const IpAddress& client, const IpAddress& reached) {
  if (site.settings.public_url) return {.page_url = to_string(*site.settings.public_url)};
  if (!site.page) return {};
  const std::optional<Address> page =
      page_address_for(site, address_for(client), address_for(reached));
  return {.page_url = page ? page_url_at(*page, certificate) : ""};
}

}  // namespace warren::web
