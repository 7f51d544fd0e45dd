// What docs/protocol.md gives the author of a bot: its conversation is real, and its bot plays.
#include <fstream>

#include <gmock/gmock.h>
#include <google/protobuf/util/json_util.h>

#include "support/programs/process.hpp"
#include "toml/toml_table.hpp"
#include "warren/v1/wire.pb.h"
#include "wire/diff.hpp"

namespace warren {
namespace {

std::vector<std::string> split_at(const std::string& text, const std::string& separator) {
  std::vector<std::string> parts;
  std::size_t start = 0;
  for (std::size_t end = 0; (end = text.find(separator, start)) != std::string::npos;
       start = end + separator.size())
    parts.push_back(text.substr(start, end - start));
  parts.push_back(text.substr(start));
  return parts;
}

// Returns the text from the first `before` to the next `after`, without either.
std::string text_between(const std::string& text, const std::string& before,
                         const std::string& after) {
  return split_at(split_at(text, before).at(1), after).front();
}

// Whether `line` is `shortened` with something in place of each ellipsis.
bool is_shortened_to(std::string_view line, const std::string& shortened) {
  const std::vector<std::string> parts = split_at(shortened, "…");
  if (parts.size() == 1) return line == shortened;
  if (!line.starts_with(parts.front()) || !line.ends_with(parts.back())) return false;
  for (const std::string& part : parts) {
    const std::size_t found = line.find(part);
    if (found == std::string_view::npos) return false;
    line.remove_prefix(found + part.size());
  }
  return true;
}

TEST(BotAuthors, TheProtocolPagesConversationIsWhatTheProgramsPrint) {
  const std::string page = toml::read_source_file(WARREN_SOURCE_DIR "/docs/protocol.md").text;
  TempHome home;
  const Server server(home);
  Process pipe(home, {WARREN_CLIENT, "pipe", server.address, "--name", "Ada", "--bot"},
               text_between(page, "warren pipe localhost --name Ada --bot <<'END'\n", "END\n"));
  ASSERT_EQ(pipe.exit_code(), 0) << pipe.errors();

  const auto printed = split_at(pipe.out(), "\n");
  const auto shown = split_at(text_between(page, "```json\n", "```"), "\n");
  ASSERT_EQ(printed.size(), shown.size()) << pipe.out();
  for (std::size_t line = 0; line < shown.size(); ++line)
    EXPECT_PRED2(is_shortened_to, printed[line], shown[line]);
}

// Draws a view as the example bot does.
std::string example_bots_picture_of(const View& view) {
  const std::map<Terrain, char> glyphs{{Terrain::rock, ' '},
                                       {Terrain::horizontal_wall, '-'},
                                       {Terrain::vertical_wall, '|'},
                                       {Terrain::closed_door, '+'},
                                       {Terrain::stairs_down, '>'}};
  std::string picture;
  for (const Point square : all_points) {
    const Tile tile = view.map[square];
    if (view.things.contains(square)) {
      picture += view.things.at(square).glyph;
    } else if (glyphs.contains(tile.terrain)) {
      picture += glyphs.at(tile.terrain);
    } else {
      picture += tile.in_sight ? '.' : ':';
    }
    if (square.x == map_width - 1) picture.erase(picture.find_last_not_of(' ') + 1) += '\n';
  }
  return picture;
}

TEST(BotAuthors, TheExampleBotPlaysAsABotAndKeepsTheSameViewAsOurClient) {
  TempHome home;
  const Server server(home);
  // The bot is given a `warren` that also copies what it prints.
  const std::string copy = home.file();
  const std::filesystem::path program =
      home.file("#!/bin/sh\n'" WARREN_CLIENT "' \"$@\" | tee '" + copy + "'\n");
  permissions(program, std::filesystem::perms::owner_all);
  const std::string example = WARREN_SOURCE_DIR "/docs/examples/bot/bot.py";
  Process bot(home,
              {example, server.address, "--seed", "1", "--turns", "500", "--warren", program});
  ASSERT_EQ(bot.exit_code(), 0) << bot.errors();

  View view;
  bool is_a_bot = false;
  std::ifstream lines(copy);
  for (std::string line; std::getline(lines, line);) {
    v1::ServerMessage message;
    ASSERT_TRUE(google::protobuf::util::JsonStringToMessage(line, &message).ok()) << line;
    is_a_bot |= message.signed_in().is_bot();
    if (message.has_update()) view = wire::patch(std::move(view), message.update().diff());
  }
  EXPECT_TRUE(is_a_bot);
  EXPECT_GT(view.status.depth, 1);
  EXPECT_GT(view.status.experience, 0);
  EXPECT_THAT(bot.out(), testing::HasSubstr(example_bots_picture_of(view) + "Level " +
                                            std::to_string(view.status.depth) + ", turn " +
                                            std::to_string(view.status.turn) + ", " +
                                            std::to_string(view.status.hp) + " of "));
}

}  // namespace
}  // namespace warren
