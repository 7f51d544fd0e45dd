#include "wire/proxy_header.hpp"

#include <algorithm>
#include <sstream>

#include "wire/frames.hpp"

namespace warren::wire {
namespace {

using namespace std::string_view_literals;

constexpr auto text_start = "PROXY "sv;
constexpr std::size_t max_text_bytes = 107;
constexpr auto binary_start = "\r\n\r\n\0\r\nQUIT\n"sv;
constexpr std::size_t binary_head_bytes = 16;
constexpr std::size_t max_binary_bytes = 4'096;

void expect(bool condition) {
  if (!condition) throw WireError("its proxy sent a garbled PROXY header");
}

// PROXY TCP4 192.0.2.1 192.0.2.2 56324 9277
std::optional<ProxyHeader> parse_text(std::string_view bytes) {
  const std::size_t end = bytes.substr(0, max_text_bytes).find("\r\n");
  if (end == std::string_view::npos) {
    expect(bytes.size() < max_text_bytes);
    return std::nullopt;
  }
  std::istringstream words(std::string(bytes.substr(text_start.size(), end - text_start.size())));
  std::string family;
  std::string source;
  words >> family >> source;
  if (family == "UNKNOWN") return ProxyHeader{end + 2};
  const std::optional<IpAddress> client = parse_ip_address(source);
  expect(client && (family == "TCP4" || family == "TCP6"));
  return ProxyHeader{end + 2, client};
}

std::optional<ProxyHeader> parse_binary(std::string_view bytes) {
  constexpr unsigned local = 0x20;
  constexpr unsigned proxied = 0x21;
  constexpr unsigned tcp4 = 0x11;
  constexpr unsigned tcp6 = 0x21;
  if (bytes.size() < binary_head_bytes) return std::nullopt;
  const auto byte = [&](std::size_t at) -> unsigned {
    return static_cast<unsigned char>(bytes[at]);
  };
  const unsigned command = byte(12);
  const unsigned family = byte(13);
  const std::size_t size = binary_head_bytes + (byte(14) << 8U | byte(15));
  expect((command == local || command == proxied) && size <= max_binary_bytes);
  if (bytes.size() < size) return std::nullopt;
  if (command == local || (family != tcp4 && family != tcp6)) return ProxyHeader{size};

  const std::size_t length = family == tcp4 ? 4 : 16;
  expect(size >= binary_head_bytes + 2 * length + 4);  // Two addresses and two ports.
  IpAddress client{0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0xFF, 0xFF};
  std::ranges::copy(bytes.substr(binary_head_bytes, length), client.end() - length);
  return ProxyHeader{size, client};
}

}  // namespace

bool may_start_proxy_header(std::string_view bytes) {
  return text_start.starts_with(bytes.substr(0, text_start.size())) ||
         binary_start.starts_with(bytes.substr(0, binary_start.size()));
}

std::optional<ProxyHeader> parse_proxy_header(std::string_view bytes) {
  if (bytes.starts_with(text_start)) return parse_text(bytes);
  if (bytes.starts_with(binary_start)) return parse_binary(bytes);
  expect(may_start_proxy_header(bytes));
  return std::nullopt;
}

}  // namespace warren::wire
