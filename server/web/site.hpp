// Decides what to believe of a browser's request, and which addresses to give a client for its
// links (docs/hosting.md, "The web page").
#pragma once

#include <functional>
#include <optional>
#include <string>

#include "core/network.hpp"
#include "service/sessions/session.hpp"
#include "settings/settings.hpp"

namespace warren::web {

// Where a server can be reached.
struct Site {
  const settings::Settings& settings;
  Address game;                 // Where the game's port listens.
  std::optional<Address> page;  // Where the page listens, if there is one.
  // The same two as other machines would reach them, unless they listen only on loopback.
  std::optional<Address> own_game;
  std::optional<Address> own_page;
  std::string machine_name;
};

// The host's own certificate. The default is for a server that has none.
struct PageCertificate {
  std::function<bool(const std::string& host)> covers = [](const std::string&) { return false; };
  bool is_trusted = false;  // By this system's authorities, and so presumably by browsers.
};

// The parts of a request that say who sent it and how. A missing header is empty.
struct RequestSource {
  IpAddress peer{};
  bool has_tls = false;
  std::string host;
  std::string origin;
  std::string forwarded_for;
  std::string forwarded_proto;
  bool has_other_proxy_header = false;  // Such as Forwarded or Via.
  std::string fetch_site;               // Sec-Fetch-Site.
  std::string cookies;
};

// Returns the last entry of an X-Forwarded header. Only that one was written by our own proxy, so
// the others cannot be trusted.
[[nodiscard]] std::string last_forwarded(std::string_view header);
// Returns the address that the request's limits and bans are counted against.
[[nodiscard]] IpAddress client_address(const Site& site, const RequestSource& source);

// Another site can point its own name at this machine, and so make a visitor's browser treat this
// server as part of that site. Its requests then carry its name as their Host.
[[nodiscard]] bool is_own_host(const Site& site, const PageCertificate& certificate,
                               const RequestSource& source);
// Any site's script can open a WebSocket to this server, and only its Origin gives it away.
[[nodiscard]] bool is_own_origin(const Site& site, const RequestSource& source);

// Returns "https://HOST:PORT" if the browser should come back with TLS, and otherwise "".
[[nodiscard]] std::string https_origin(const Site& site, const PageCertificate& certificate,
                                       const RequestSource& source);
[[nodiscard]] std::string content_security_policy(const Site& site, const RequestSource& source);

// Both functions leave ConnectionInfo::identity empty. `reached` is the server's end of the socket.
[[nodiscard]] service::ConnectionInfo browser_info(const Site& site,
                                                   const PageCertificate& certificate,
                                                   const RequestSource& source);
[[nodiscard]] service::ConnectionInfo game_port_info(const Site& site,
                                                     const PageCertificate& certificate,
                                                     const IpAddress& client,
                                                     const IpAddress& reached);

}  // namespace warren::web
