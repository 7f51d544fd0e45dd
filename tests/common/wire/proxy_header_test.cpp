// Where a connection comes from: ranges of addresses, and PROXY headers.
#include "wire/proxy_header.hpp"

#include <gmock/gmock.h>

#include "core/errors.hpp"
#include "wire/frames.hpp"

namespace warren::wire {
namespace {

using namespace std::string_literals;

const std::string binary = "\r\n\r\n\0\r\nQUIT\n"s;

IpAddress ip(const char* text) { return parse_ip_address(text).value(); }

TEST(AddressKeys, AreOneIpv4AddressOrOneIpv6Network) {
  EXPECT_EQ(address_key_of(ip("::ffff:192.0.2.7")), "192.0.2.7");
  EXPECT_EQ(address_key_of(ip("2001:db8:0:1:aaaa::7")), "2001:db8:0:1::/64");
}

TEST(Ranges, HoldJustTheirOwnAddresses) {
  const std::vector ranges{parse_network("192.0.2.128/25"), parse_network("2001:DB8::/32"),
                           parse_network("::/64")};
  for (const char* inside : {"192.0.2.128", "192.0.2.255", "2001:db8:ffff::1", "::1"})
    EXPECT_TRUE(is_in_any_network(ip(inside), ranges)) << inside;
  for (const char* outside : {"192.0.2.127", "2001:db9::", "10.0.0.1"})
    EXPECT_FALSE(is_in_any_network(ip(outside), ranges)) << outside;
  for (const char* wrong : {"", "host", "10.0.0.0/33", "10.0.0.0/", "10.0.0.0/8x", "::/-1"})
    EXPECT_THROW(static_cast<void>(parse_network(wrong)), UsageError) << wrong;
}

TEST(ProxyHeaders, AreReadOnlyOnceTheyAreWholeAndLeaveWhatFollows) {
  const std::vector<std::pair<std::string, std::optional<IpAddress>>> cases{
      {"PROXY TCP4 192.0.2.1 192.0.2.2 5 9277\r\n", ip("192.0.2.1")},
      {"PROXY TCP6 2001:db8::1 ::1 5 9277\r\n", ip("2001:db8::1")},
      {"PROXY UNKNOWN\r\n", std::nullopt},
      {binary + "\x21\x11\0\x0F\xC0\0\x02\x01"s + "dest" + "port" + "tlv", ip("192.0.2.1")},
      {binary + "\x21\x21\0\x24"s + std::string(15, '\0') + std::string(21, '\1'), ip("::1")},
      {binary + "\x20\0\0\0"s, std::nullopt}};
  for (const auto& [header, client_address] : cases) {
    for (std::size_t size = 0; size < header.size(); ++size)
      EXPECT_FALSE(parse_proxy_header(header.substr(0, size)));
    EXPECT_THAT(parse_proxy_header(header + "\r\nhello").value(),
                testing::FieldsAre(header.size(), client_address));
  }
}

TEST(ProxyHeaders, AnythingElseIsRefused) {
  for (const std::string& bytes :
       {"\x16\x03\x01"s, "PROXY TCP4 nobody\r\n"s, "PROXY " + std::string(200, 'x'),
        binary + "\x21\x11\0\x02xx"s, binary + "\x31\x11\0\0"s, binary + "\x21\x11\xFF\xFF"})
    EXPECT_THROW(static_cast<void>(parse_proxy_header(bytes)), WireError);
}

}  // namespace
}  // namespace warren::wire
