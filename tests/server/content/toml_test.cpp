// The parts of the TOML reader that no kind of content uses.
#include <gmock/gmock.h>

#include "support/usage_errors.hpp"
#include "toml/toml_table.hpp"

namespace warren::toml {
namespace {

TEST(Toml, ADateIsReadWithOrWithoutQuotes) {
  const Table table({"t.toml", "d = 2027-03-05\nc = 2027-03-05T18:30:00Z\nb = 'soon'\na = 3"});
  EXPECT_EQ(table.date_or_word("d").value().text, "2027-03-05");
  EXPECT_EQ(table.date_or_word("c").value().text, "2027-03-05T18:30:00Z");
  EXPECT_EQ(table.date_or_word("b").value().text, "soon");
  EXPECT_THAT(mistake_in([&] { return table.date_or_word("a"); }),
              testing::StartsWith("t.toml:4: a must be a date"));
  EXPECT_EQ(table.keys().front().text, "d");
}

TEST(Toml, QuotedTextIsReadBackAsItWas) {
  const std::string text = "a \"b\" \\ é\n\t\r\x01\x7F";
  EXPECT_EQ(Table({"t.toml", "x = " + in_quotes(text)}).required_word("x").text, text);
}

TEST(Toml, NestingPastTheLimitIsRefused) {
  const std::string lists = std::string(100, '[') + std::string(100, ']');
  EXPECT_EQ(mistake_in([&] {
              return Table({"t.toml", "x = " + lists});
            }),
            "t.toml:1: this is nested too deeply");
}

}  // namespace
}  // namespace warren::toml
