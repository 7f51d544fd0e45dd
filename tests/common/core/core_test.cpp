#include <array>
#include <filesystem>

#include <gmock/gmock.h>

#include "core/address.hpp"
#include "core/numbers.hpp"
#include "core/text.hpp"
#include "support/usage_errors.hpp"

namespace warren {
namespace {

TEST(Numbers, TheWholeTextMustBeOneThatFits) {
  EXPECT_EQ(parse_integer("-12"), -12);
  EXPECT_EQ(parse_integer<unsigned>("ff", 16), 255U);
  EXPECT_EQ(parse_integer<unsigned>("-1"), std::nullopt);
  for (const char* text : {"", " 1", "1 ", "1x", "1.5", "2147483648"})
    EXPECT_EQ(parse_integer(text), std::nullopt) << text;
}

TEST(Text, WhatCouldSteerATerminalIsReplaced) {
  EXPECT_EQ(printable("a\x1b[2Jb\n"), "a?[2Jb?");
  EXPECT_EQ(printable("\xC2\x9B \xFF"), "? ?");
  EXPECT_EQ(printable(std::string{'\xE2', '\x80', '\xAE'}), "?") << "a direction override";
  EXPECT_EQ(printable("Zoë 勇者"), "Zoë 勇者");
}

std::string utf8(char32_t code) { return std::filesystem::path(std::u32string{code}).string(); }

TEST(Text, NoControlOrMarkOfDirectionIsLeft) {
  constexpr std::array<std::pair<char32_t, char32_t>, 7> ranges{{{0, 0x1F},
                                                                 {0x7F, 0x9F},
                                                                 {0x61C, 0x61C},
                                                                 {0x200E, 0x200F},
                                                                 {0x2028, 0x202E},
                                                                 {0x2066, 0x2069},
                                                                 {0xFEFF, 0xFEFF}}};
  for (const auto& [first, last] : ranges) {
    for (char32_t code = first; code <= last; ++code) {
      EXPECT_EQ(printable("a" + utf8(code) + "b"), "a?b") << static_cast<int>(code);
    }
  }
}

TEST(Text, EachByteThatIsNotUtf8IsReplaced) {
  EXPECT_EQ(printable("\xC0\x9B"), "??") << "an escape, spelt too long";
  EXPECT_EQ(printable("\xED\xA0\x80"), "???") << "a surrogate";
  EXPECT_EQ(printable("\xF4\x90\x80\x80"), "????") << "beyond Unicode";
  EXPECT_EQ(printable("a\xE5\x8B"), "a??") << "cut short";
}

// The name Alireza in Persian, and the Devanagari conjunct of ka and ssa with its ka in half form.
constexpr const char* persian_name = "\u0639\u0644\u06CC\u200C\u0631\u0636\u0627";
constexpr const char* half_form = "\u0915\u094D\u200D\u0937";

TEST(Text, JoinersAreKeptInWordsAndNowhereElse) {
  EXPECT_EQ(printable(persian_name), persian_name);
  EXPECT_EQ(columns_of(persian_name), 6);
  EXPECT_EQ(printable(half_form), half_form);
  EXPECT_EQ(printable("\u200Da \u200C"), "?a ?");
  EXPECT_EQ(printable("👩\u200D🚀"), "👩?🚀");
}

TEST(Text, AJoinerMayBeInANameButMakesItNoOther) {
  EXPECT_EQ(name_problem(persian_name), std::nullopt);
  EXPECT_EQ(name_problem(half_form), std::nullopt);
  EXPECT_EQ(fold_name("A\u200Dda"), "ada");
  EXPECT_NE(name_problem("\u200DAda"), std::nullopt);
  EXPECT_NE(name_problem("A-\u200Dda"), std::nullopt);
}

TEST(Text, AnAccentNeedsAGlyphWithRoomForIt) {
  const std::string full = "e\u0301\u0302\u0303\u0304";
  EXPECT_EQ(printable(full + "\u0305\u0306x"), full + "x");
  EXPECT_EQ(printable("\u0301a"), "?a");
  EXPECT_EQ(name_problem(full), std::nullopt);
  EXPECT_NE(name_problem(full + "\u0305"), std::nullopt);
}

TEST(Text, VowelSignsTakeACellAndTheEndOfAHangulSyllableNone) {
  EXPECT_EQ(columns_of("किताब"), 5);
  EXPECT_EQ(columns_of("\u1112\u1161\u11AB"), 2);
}

TEST(Text, WideCharactersTakeTwoColumnsAndAccentsNone) {
  EXPECT_EQ(columns_of("勇者"), 4);
  EXPECT_EQ(columns_of("e\u0301"), 1);
}

TEST(Text, NamesCompareWithoutCaseOrForm) {
  EXPECT_EQ(fold_name("ZOE\u0308"), fold_name("zoë"));
  EXPECT_EQ(fold_name("Ａda"), fold_name("ada"));
  EXPECT_NE(fold_name("zoe"), fold_name("zoë"));
}

TEST(Text, AFoldedNameStaysAsItIs) {
  EXPECT_EQ(fold_name("\u0E33"), "\u0E4D\u0E32") << "a Thai vowel that starts with an accent";
  EXPECT_EQ(fold_name("\u0E4D\u0E32"), "\u0E4D\u0E32");
}

TEST(Text, OnlyTheStartOfAHugeTextIsFolded) {
  EXPECT_EQ(fold_name(std::string(5'000, 'W')), std::string(1'000, 'w'));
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
  for (const char* text : {"", ":80", "a:", "a:65536", "a b", "../a", "[.1]"}) {
    EXPECT_THAT(mistake_in([&] { return parse_address(text); }),
                testing::HasSubstr("is not an address"));
  }
}

TEST(Addresses, TheLongestHostCanBeWrittenOutAndReadAgain) {
  const std::string host(200, 'w');
  EXPECT_EQ(parse_address(to_string(parse_address(host))), (Address{host, default_port}));
  EXPECT_THAT(mistake_in([&] { return parse_address(host + 'w'); }),
              testing::HasSubstr("is not an address"));
}

TEST(Addresses, OnlyThisMachineIsLoopback) {
  EXPECT_TRUE(is_loopback({"127.0.0.2"}));
  EXPECT_FALSE(is_loopback({"127.example.org"}));
  EXPECT_FALSE(is_loopback({"0.0.0.0"}));
}

}  // namespace
}  // namespace warren
