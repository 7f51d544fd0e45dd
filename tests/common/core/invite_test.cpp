// Invites, and how far their addresses reach.
#include "core/invite.hpp"

#include <fmt/core.h>
#include <gmock/gmock.h>

#include "core/errors.hpp"

namespace warren {
namespace {

const std::string print = short_fingerprint("00443214c74254b635cf84653a56d7c675be77df");

TEST(Invite, AFingerprintIsShortenedTo120Bits) { EXPECT_EQ(print, "0123456789abcdefghjkmnpq"); }

TEST(Invite, ItReadsBackTheSame) {
  for (const std::string& text :
       {"example.org/caves/" + print + "/0123456789ab", "[::1]:5/Zoë-2/" + print,
        "[fd00::1]/w/" + print, std::string("10.0.0.1:99/w/plain")}) {
    EXPECT_EQ(to_string(parse_invite(text)), text);
  }
  EXPECT_TRUE(parse_invite("host/w/plain").destination.plain);
}

TEST(Invite, ItSurvivesBeingPasted) {
  const std::string pasted =
      "Join me: `warren play 'Example.org/caves/01234567\r\n 89ABCDEFGHJKMNPQ/'`\n";
  EXPECT_EQ(to_string(parse_invite(pasted)), "example.org/caves/" + print);
}

// What may come before and after an address or an invite.
const std::vector<std::pair<std::string, std::string>> wrappings{
    {" ", " "},
    {"\u00A0", "\u00A0"},
    {"\u200B", "\r\n"},
    {"", "."},
    {"", ","},
    {"", "/"},
    {"", "?!"},
    {"https://", "/"},
    {"WARREN://", ""},
    {"<", ">"},
    {"(", ")."},
    {"[", "]"},
    {"( ", " )"},
    {"**", "**"},
    {"\u201C", "\u201D"},
    {"\u2018", "\u2019."},
    {"\u00AB\u00A0", "\u00A0\u00BB"},
    {"[here](http://", ")"},
    {"Warren play ", ""},
    {"$ ./bin/warren  PLAY\u00A0", " --name Bo"}};

TEST(Invite, WhateverIsPastedRoundOneIsTakenOff) {
  for (const std::string& invite :
       {"example.org/caves/" + print + "/0123456789ab", "[::1]:5/Zoë-2/" + print}) {
    for (const auto& [before, after] : wrappings) {
      const std::string pasted = fmt::format("{}{}{}", before, invite, after);
      EXPECT_TRUE(looks_like_invite(pasted)) << pasted;
      EXPECT_EQ(to_string(parse_invite(pasted)), invite) << pasted;
    }
    EXPECT_EQ(to_string(parse_invite("Join me at " + invite + ", and bring a pet.")), invite);
    EXPECT_EQ(to_string(parse_invite("ssh -t guest@example.org " + invite)), invite);
  }
}

TEST(Address, WhateverIsPastedRoundOneIsTakenOff) {
  for (const std::string address : {"example.org", "10.0.0.1:99", "[::1]:5", "[fd00::1]", "::1"}) {
    for (const auto& [before, after] : wrappings) {
      const std::string pasted = fmt::format("{}{}{}", before, address, after);
      EXPECT_FALSE(looks_like_invite(pasted)) << pasted;
      EXPECT_EQ(parse_pasted_address(pasted), parse_address(address)) << pasted;
    }
  }
}

TEST(Address, TwoWordsOrNoneAreNeverMadeIntoOne) {
  for (const char* text : {"", " ", "()", "my host", "warren play", "https://", "host:99999"})
    EXPECT_THROW(static_cast<void>(parse_pasted_address(text)), UsageError) << text;
}

TEST(Invite, OneThatIsCutShortOrAddedToIsRefused) {
  for (const std::string& text :
       {std::string("/"), std::string("host/caves"), "host/caves/" + print.substr(1),
        "host//" + print, "host/w/" + print + "/0123", "host/w/" + print + "/0123456789ab/x",
        "ho!st/w/" + print}) {
    EXPECT_THROW(static_cast<void>(parse_invite(text)), UsageError) << text;
  }
}

TEST(Address, ItsSpellingShowsItsScope) {
  for (const char* host : {"localhost", "127.0.0.2", "::1", "0.0.0.0"})
    EXPECT_EQ(scope_of({host}), AddressScope::machine) << host;
  for (const char* host : {"10.1.2.3", "172.31.0.1", "192.168.0.9", "100.64.0.1", "fd12::1",
                           "fe80::1", "den", "den.local"})
    EXPECT_EQ(scope_of({host}), AddressScope::network) << host;
  for (const char* host :
       {"172.32.0.1", "100.128.0.1", "2001:db8::1", "10.example.org", "example.org"})
    EXPECT_EQ(scope_of({host}), AddressScope::anywhere) << host;
}

}  // namespace
}  // namespace warren
