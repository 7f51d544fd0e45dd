// Decoding a terminal's bytes into keys.
#include "terminal/key_decoder.hpp"

#include <gmock/gmock.h>

#include "support/properties.hpp"

namespace warren::client {
namespace {

using namespace std::chrono_literals;

std::string names_of(const std::vector<Keystroke>& keys) {
  std::string names;
  for (const Keystroke& key : keys) {
    if (!key.pasted.empty()) names += "paste(" + key.pasted + ")";
    if (key.click)
      names += "click" + std::to_string(static_cast<int>(key.click->button)) + "@" +
               std::to_string(index_of(key.click->cell));
    names += name_of(key) + ' ';
  }
  return names;
}

const std::vector<std::pair<std::string, std::string>> sequences{
    {"h\r\b\x7f\x07 ë勇", "h Enter Backspace Backspace Ctrl-G Space ë 勇 "},
    {"\033[A\033OB\033[C\033OD", "Up Down Right Left "},
    {"\033Ow\033Ox\033Oy\033Ot\033Ou\033Ov\033Oq\033Or\033Os\033OM",
     "Home Up PageUp Left Centre Right End Down PageDown Enter "},
    {"\033[H\033[1~\033[7~\033OF\033[4~\033[5~\033[6~\033[E\033[G",
     "Home Home Home End End PageUp PageDown Centre Centre "},
    {"\033[1;2A\033[5;2~\033[Z\033p", "Shift-Up Shift-PageUp Shift-Tab Alt-p "},
    {"\033OP\033[[B\033[15~\033[24~", "F1 F2 F5 F12 "},
    {"\033[<0;3;2M\033[<0;3;2m\033[M\"$!\033[<65;1;1M", "click0@82 click1@3 click3@0 "},
    {"\033[200~hj\033[Akl\r\033[201~s", "paste(hj\033[Akl\r) s "},
    {"\033[1;9h\033[?62;4c\033[99~\033[I\033[1;5A\033O2P\033(B.", ". "},
    {"\033]11;rgb:0/0/0\a\033P1$r0m\033\\\xFF\x80\xE3.", ". "},
    {"\033[12\033[A", "Up "},
};

TEST(KeyDecoder, KnowsEveryFormOfEachKeyAndSwallowsTheRest) {
  for (const auto& [bytes, names] : sequences) EXPECT_EQ(names_of(KeyDecoder().feed(bytes)), names);
}

RC_GTEST_PROP(KeyDecoder, GivesTheSameKeysWhereverTheBytesAreCut, ()) {
  auto [bytes, names] = sequences.at(any(0, static_cast<int>(sequences.size()) - 1));
  KeyDecoder decoder;
  std::string read;
  while (!bytes.empty()) {
    const int size = any(1, 4);
    read += names_of(decoder.feed(bytes.substr(0, size)));
    bytes.erase(0, size);
  }
  RC_ASSERT(read == names);
}

RC_GTEST_PROP(KeyDecoder, IsReadyForAKeyAfterAnyBytesAndAWait, (const std::string& bytes)) {
  KeyDecoder decoder(false);
  static_cast<void>(decoder.feed('\033' + bytes));
  static_cast<void>(decoder.on_timeout());
  RC_ASSERT(names_of(decoder.feed("s")) == "s ");
}

TEST(KeyDecoder, ALoneEscapeIsWaitedOnForBetween20And100Milliseconds) {
  KeyDecoder decoder;
  EXPECT_EQ(names_of(decoder.feed("\033")), "");
  EXPECT_THAT(decoder.timeout().value(), testing::AllOf(testing::Ge(40ms), testing::Le(60ms)));
  EXPECT_EQ(names_of(decoder.on_timeout()), "Escape ");
  EXPECT_EQ(decoder.timeout(), std::nullopt);
  EXPECT_EQ(names_of(decoder.feed("[B")), "Down ") << "even an arrow that is later still is no run";
}

TEST(KeyDecoder, WithoutMarksProseIsTakenForAPasteAndAHeldKeyIsNot) {
  KeyDecoder decoder(false);
  EXPECT_EQ(decoder.feed("hhhhjjjjkkkkllllyubn").size(), 20U);
  EXPECT_EQ(names_of(decoder.feed("the quick brown ")), "");
  EXPECT_EQ(names_of(decoder.feed("k")), "");
  EXPECT_EQ(names_of(decoder.on_timeout()), "paste(the quick brown k) ");
  EXPECT_EQ(names_of(decoder.feed("hello")), "");
}

TEST(KeyDecoder, WithoutMarksAShortPasteIsOneTooAndQuickMovesAreNot) {
  for (const std::string text : {"no", "ok\r", "bulk", "qa", "123", "hull", "Zoë"}) {
    KeyDecoder decoder(false);
    EXPECT_EQ(names_of(decoder.feed(text)), "");
    EXPECT_EQ(names_of(decoder.on_timeout()), "paste(" + text + ") ");
  }
  for (const auto& [bytes, keys] : {std::pair{"lj", 2U}, {"lllj", 4U}, {"ooo", 3U}, {"ë", 1U}})
    EXPECT_EQ(KeyDecoder(false).feed(bytes).size(), keys) << bytes;
}

TEST(KeyDecoder, ATerminalThatHasMarkedOnePasteIsNoLongerGuessedAbout) {
  KeyDecoder decoder(false);
  EXPECT_EQ(names_of(decoder.feed("\033[200~a\033[201~")), "paste(a) ");
  EXPECT_EQ(names_of(decoder.feed("qa")), "q a ");
}

TEST(KeyDecoder, AHugePasteIsCutAndStillEnds) {
  KeyDecoder decoder;
  const auto keys = decoder.feed("\033[200~" + std::string(100'000, 'j') + "\033[201~s");
  ASSERT_EQ(keys.size(), 2U);
  EXPECT_EQ(keys[0].pasted.size(), 2'000U);
}

}  // namespace
}  // namespace warren::client
