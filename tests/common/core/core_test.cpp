#include <gmock/gmock.h>

#include "core/address.hpp"
#include "core/text.hpp"
#include "support/mistakes.hpp"

namespace warren {
namespace {

TEST(Text, WhatCouldSteerATerminalIsReplaced) {
  EXPECT_EQ(printable("a\x1b[2Jb\n"), "a?[2Jb?");
  EXPECT_EQ(printable("\xC2\x9B \xFF"), "? ?");
  EXPECT_EQ(printable(std::string{'\xE2', '\x80', '\xAE'}), "?") << "a direction override";
  EXPECT_EQ(printable("Zoë 勇者"), "Zoë 勇者");
}

TEST(Text, WideCharactersTakeTwoColumnsAndAccentsNone) {
  EXPECT_EQ(columns_of("勇者"), 4);
  EXPECT_EQ(columns_of("e\u0301"), 1);
}

TEST(Text, NamesCompareWithoutCaseOrForm) {
  EXPECT_EQ(folded("ZOE\u0308"), folded("zoë"));
  EXPECT_EQ(folded("Ａda"), folded("ada"));
  EXPECT_NE(folded("zoe"), folded("zoë"));
}

TEST(Text, ANameIsAShortWordInAnyScript) {
  for (const char* name : {"Ada", "Zoë-2", "勇者", "a.b_c"}) {
    EXPECT_EQ(name_problem(name), std::nullopt) << name;
  }
  for (const char* name : {"", "a b", "-a", "../a", "a\x1b", "\xFF", "abcdefghijklmnopqrstu"}) {
    EXPECT_NE(name_problem(name), std::nullopt) << name;
  }
}

TEST(Addresses, AreReadAsPeopleWriteThem) {
  EXPECT_EQ(parse_address("Example.org"), (Address{"example.org", default_port}));
  EXPECT_EQ(parse_address("127.0.0.1:0"), (Address{"127.0.0.1", 0}));
  EXPECT_EQ(parse_address("::1"), (Address{"::1", default_port}));
  EXPECT_EQ(to_string(parse_address("[::1]:80")), "[::1]:80");
  for (const char* text : {"", ":80", "a:", "a:65536", "a b", "../a"}) {
    EXPECT_THAT(mistake_in([&] { return parse_address(text); }),
                testing::HasSubstr("is not an address"));
  }
}

TEST(Addresses, OnlyThisMachineIsLoopback) {
  EXPECT_TRUE(is_loopback({"127.0.0.2"}));
  EXPECT_FALSE(is_loopback({"127.example.org"}));
  EXPECT_FALSE(is_loopback({"0.0.0.0"}));
}

}  // namespace
}  // namespace warren
