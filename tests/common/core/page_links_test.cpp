// Links to a world and to a name, as they are made and as people paste them.
#include "core/page_links.hpp"

#include <map>

#include <gmock/gmock.h>

#include "core/errors.hpp"

namespace warren {
namespace {

const std::string identity = "0123456789abcdefghjkmnpq";
const std::string page = "https://example.org/games/";
const std::string bare_invite = "[fd00::1]:5/Zoë-2/" + identity + "/0123456789ab";
const std::string join_link =
    page + "#/join/%5Bfd00::1%5D:5/Zo%C3%AB-2/" + identity + "/0123456789ab";
const std::string transfer_link = page + "#/name/Zo%C3%AB/ABCD-0123-WXYZ/example.org/" + identity;

// As encodeURIComponent() does it, for the characters that links have.
std::string encoded(const std::string& text) {
  const std::map<char, std::string> escapes{{'%', "%25"}, {'/', "%2F"}, {':', "%3a"}, {'#', "%23"}};
  std::string result;
  for (const char byte : text)
    result += escapes.contains(byte) ? escapes.at(byte) : std::string{byte};
  return result;
}

std::vector<std::string> pastings_of(const std::string& link) {
  std::vector<std::string> texts{
      link,
      link.substr(link.find("example")),
      "warren play '" + link + "' --name Bo",
      "Are you in and/or out? Join at " + link + ", and bring a pet.",
      "See http://example.org/a/plain (or " + link + ") and http://example.org/b/plain.",
      "<" + link + ">",
      "<" + link + "|our game>",
      "\u201C" + link + "\u201D.",
      "[" + link.substr(0, 50) + "...](" + link + ")",
      "<a href=\"" + link + "\">here</a>",
      page + "?utm_source=chat" + link.substr(page.size()),
      encoded(link),
      "https://filter.example.com/?url=" + encoded(link) + "&data=05%7C01"};
  for (std::size_t at = 1; at < link.size(); ++at) {
    for (const char* line_break : {"\r\n ", "\n> "})
      texts.push_back("Come to " + link.substr(0, at) + line_break + link.substr(at) + " soon");
  }
  return texts;
}

TEST(PageLinks, KeepTheirSecretsInTheFragmentAndEncodeWhatAUrlCannotHold) {
  EXPECT_EQ(invite_link(page, parse_invite(bare_invite)), join_link);
  EXPECT_EQ(name_link(page, {{{"example.org"}, false, identity}, "Zoë", "ABCD-0123-WXYZ"}),
            transfer_link);
}

TEST(PageLinks, AnInviteIsReadHoweverItIsPasted) {
  for (const std::string& text : pastings_of(join_link)) {
    EXPECT_TRUE(looks_like_invite(text)) << text;
    EXPECT_FALSE(has_name_link(text)) << text;
    EXPECT_EQ(to_string(parse_invite(text)), bare_invite) << text;
  }
  EXPECT_EQ(to_string(parse_invite(page + "#/join/" + bare_invite)), bare_invite);
  EXPECT_EQ(to_string(parse_invite("At " + page + "#/join/host/w/plain. See you")), "host/w/plain");
}

TEST(PageLinks, ANameIsReadHoweverItIsPasted) {
  for (const std::string& text : pastings_of(transfer_link)) {
    EXPECT_TRUE(has_name_link(text)) << text;
    EXPECT_EQ(name_link(page, parse_name_link(text)), transfer_link) << text;
  }
  EXPECT_TRUE(parse_name_link(page + "#/name/Ada/A/host:1/plain").destination.plain);
}

TEST(PageLinks, OneThatIsCutShortOrSpoiltIsRefused) {
  for (const std::string& text :
       {page + "#/join/", join_link.substr(0, join_link.size() - 1), join_link + "/x",
        page + "#/join/host/w%1B/plain", page + "#/join/host/w%/plain", page + "#/game/3"})
    EXPECT_THROW(static_cast<void>(parse_invite(text)), UsageError) << text;
  for (const std::string& text :
       {transfer_link.substr(0, transfer_link.size() - 1), page + "#/name/Ada//host/plain",
        page + "#/name/Ada/%00/host/plain", page + "#/name//A/host/plain", join_link})
    EXPECT_THROW(static_cast<void>(parse_name_link(text)), UsageError) << text;
}

TEST(PageLinks, ANameGivenAsAnInviteSaysWhereItBelongs) {
  EXPECT_THAT([] { static_cast<void>(parse_invite(transfer_link)); },
              testing::ThrowsMessage<UsageError>(testing::HasSubstr("warren login")));
}

}  // namespace
}  // namespace warren
