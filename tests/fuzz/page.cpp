// Fuzzes a browser's request. The input's lines are its path and then its Host, Origin,
// X-Forwarded-For, X-Forwarded-Proto and Accept-Encoding.
#include <algorithm>
#include <array>
#include <sstream>

#include "core/errors.hpp"
#include "fuzz/harness/target.hpp"
#include "web/file_response.hpp"
#include "web/routes.hpp"
#include "web/site.hpp"

namespace warren::fuzz {
namespace {

void run(std::string_view input) {
  std::array<std::string, 6> lines;
  std::istringstream text{std::string(input)};
  for (std::string& line : lines) std::getline(text, line);
  const auto& [path, host, origin, forwarded_for, forwarded_proto, encodings] = lines;
  if (const web::WebRoute route = web::match_route(path);
      const auto* file = std::get_if<web::PageFile>(&route))
    ensure(!web::file_response(*file, encodings, input).body.empty(), "a file has no body");
  ensure(web::last_forwarded(forwarded_for).find(',') == std::string::npos,
         "more than one address is believed");

  const settings::Settings settings;
  const web::Site site{
      settings, {"::", 9277}, Address{"::", 80}, Address{"10.9.8.7"}, Address{"10.9.8.7", 80}};
  const web::RequestSource source{
      *parse_ip_address("203.0.113.7"), false, host, origin, forwarded_for, forwarded_proto};
  static_cast<void>(web::is_own_host(site, {}, source));
  static_cast<void>(web::is_own_origin(site, source));
  ensure(web::client_address(site, source) == source.peer, "a stranger chose their own address");
  const std::string policy = web::content_security_policy(site, source);
  ensure_plain(policy);
  ensure(std::ranges::count(policy, ';') == 8, "a header added to the security policy");
  const service::ConnectionInfo info = web::browser_info(site, {}, source);
  ensure(info.is_forwarded && !info.allows_passwords, "a stranger passed for a local client");
  ensure_plain(info.page_url + info.game_address);
}

Texts seeds() {
  return {"/games/0123456789abcdef0123.warren", "/scores/2030-01-01.json?x",
          "/\nlocalhost:80\n\n\n\nbr, gzip;q=0.5, *;q=0",
          "/ws\n[::1]:9278\nhttp://[::1]:9278\n192.0.2.1, ::1\nhttps",
          "/ws\nplay.example.org\nhttps://play.example.org"};
}

Texts words() { return {"http://", "https://", "127.0.0.1", "null", ";q=0", ".txt", ".json"}; }

}  // namespace

const Target target{run, seeds, words};

}  // namespace warren::fuzz
