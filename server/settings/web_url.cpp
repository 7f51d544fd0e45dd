#include "settings/web_url.hpp"

#include <algorithm>
#include <cctype>

#include <fmt/core.h>

#include "core/errors.hpp"

namespace warren::settings {
namespace {

std::uint16_t usual_port(bool is_https) { return is_https ? 443 : 80; }

bool is_path_letter(char letter) {
  return std::isalnum(static_cast<unsigned char>(letter)) != 0 ||
         std::string_view("/-._~%").find(letter) != std::string_view::npos;
}

}  // namespace

// No error quotes the text, since a URL may hold a password.
WebUrl parse_web_url(std::string_view text) {
  WebUrl url{.is_https = text.starts_with("https://")};
  if (!url.is_https && !text.starts_with("http://"))
    throw UsageError("it must start with https:// or http://, as in https://play.example.org/");
  text.remove_prefix(text.find("//") + 2);
  const std::string_view authority = text.substr(0, text.find('/'));
  url.path = text.substr(authority.size());
  if (text.find_first_of("@?#") != std::string_view::npos ||
      !std::ranges::all_of(url.path, is_path_letter))
    throw UsageError("it may have only a host, a port and a path, as in https://example.org/game/");
  if (!url.path.ends_with('/')) url.path += '/';
  url.address = parse_address(authority);
  if (authority.ends_with(']') || authority.find(':') == std::string_view::npos)
    url.address.port = usual_port(url.is_https);
  return url;
}

std::string authority_of(const WebUrl& url) {
  const std::string text = warren::to_string(url.address);
  return url.address.port == usual_port(url.is_https) ? text.substr(0, text.rfind(':')) : text;
}

std::string to_string(const WebUrl& url) {
  return fmt::format("{}://{}{}", url.is_https ? "https" : "http", authority_of(url), url.path);
}

}  // namespace warren::settings
