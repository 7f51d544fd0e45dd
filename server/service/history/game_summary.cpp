#include "service/history/game_summary.hpp"

#include <algorithm>
#include <cctype>
#include <span>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "core/text.hpp"
#include "core/time.hpp"
#include "draw/ending_drawing.hpp"
#include "draw/item_drawing.hpp"
#include "draw/layout.hpp"
#include "draw/map_drawing.hpp"
#include "service/history/hero_history.hpp"

namespace warren::service {
namespace {

constexpr int levels_between_announcements = 5;
constexpr std::size_t max_summary_messages = 10;
// Every hero is human, and has no gender.
constexpr std::string_view race = "Hum";
constexpr std::string_view gender = "Ntr";

class LogLineBuilder {
 public:
  // No value can hold a tab or a line break, since neither is printable.
  LogLineBuilder& add(std::string_view key, const auto& value) {
    text_ +=
        fmt::format("{}{}={}", text_.empty() ? "" : "\t", key, printable(fmt::format("{}", value)));
    return *this;
  }
  LogLineBuilder& add_bits(std::string_view key, std::uint32_t bits) {
    return add(key, fmt::format("{:#x}", bits));
  }
  [[nodiscard]] const std::string& text() const { return text_; }

 private:
  std::string text_;
};

// "Fig" for a fighter.
std::string three_letters(std::string_view word) {
  std::string letters = fit_to_columns(word, 3);
  letters[0] = static_cast<char>(std::toupper(static_cast<unsigned char>(letters[0])));
  return letters;
}

std::string date_digits(std::int64_t unix_seconds) {
  std::string digits = day_text(unix_seconds);
  std::erase(digits, '-');
  return digits;
}

std::int64_t start_of(const v1::HeroHistory& history) {
  return to_unix_seconds(from_unix_ms(history.began()));
}

std::string death_of(const Ending& ending) {
  if (ending.kind == EndingKind::won) return "ascended";
  if (ending.kind == EndingKind::absent) return "escaped";
  return ending.kind == EndingKind::killed ? with_lower_case_initial(ending.cause) : "quit";
}

std::string map_of(const View& view, Point last_stood) {
  draw::Canvas canvas(draw::min_screen_size);
  draw::draw_map(canvas, view);
  draw::draw_on_square(canvas, last_stood, "@", {});
  const std::string text = canvas.to_text();
  const std::size_t first = text.find_first_not_of('\n');
  if (first == std::string::npos) return "";
  return text.substr(first, text.find_last_not_of('\n') + 2 - first);
}

void add_wrapped(std::string& text, std::string margin, const std::string& words) {
  for (const std::string& line : draw::wrap(words, map_width - 1 - columns_of(margin))) {
    text += margin + line + '\n';
    margin.assign(margin.size(), ' ');
  }
}

std::string conducts_of(const v1::HeroHistory& history) {
  std::vector<std::string> kept;
  for (const auto& [conduct, words] : {std::pair{Conduct::foodless, "eaten"},
                                       {Conduct::atheist, "prayed"},
                                       {Conduct::weaponless, "hit with a wielded weapon"},
                                       {Conduct::pacifist, "killed"},
                                       {Conduct::illiterate, "read or written"}}) {
    if ((history.broken_conducts() & static_cast<std::uint32_t>(conduct)) == 0)
      kept.push_back(fmt::format("never {}", words));
  }
  return kept.empty() ? "" : fmt::format("Had {}.", join_with_and(kept));
}

std::string quest_line_of(const QuestInfo& quest) {
  if (quest.name.empty()) return "";
  std::string line = fmt::format("Quest: {}.", quest.name);
  if (!quest.challenges.empty())
    line += fmt::format(" Played with {}.", join_with_and(quest.challenges));
  return line;
}

}  // namespace

std::string summary_of(const store::Score& score, const v1::HeroHistory& history, const View& view,
                       Point last_stood) {
  const Status& status = view.status;
  std::string text;
  add_wrapped(text, "",
              fmt::format("{} the {}, in the world {}", score.name, score.role, score.world));
  add_wrapped(text, "",
              fmt::format("{}, on turn {}. Score: {}{}.", draw::describe_ending(view), score.turns,
                          score.points, score.ranked ? "" : " (unranked)"));
  add_wrapped(text, "", quest_line_of(status.quest));
  add_wrapped(text, "",
              fmt::format("Experience level {}, {} of {} HP, {} gold. Deepest level: {}.",
                          status.level, status.hp, status.max_hp, status.gold, history.deepest()));
  add_wrapped(text, "",
              fmt::format("From {} to {}.", date_text(start_of(history)), date_text(score.ended)));
  if (score.heroes > 1)
    text += fmt::format("{} played, and {} fell.\n", score.heroes, score.fallen);
  add_wrapped(text, "", conducts_of(history));

  text += "\nMilestones\n";
  for (const v1::Milestone& milestone : history.milestones())
    add_wrapped(text, fmt::format("{:>8}  ", milestone.turn()), milestone.text());
  text += "\nLast messages\n";
  for (const Message& message :
       std::span(view.log).last(std::min(view.log.size(), max_summary_messages)))
    add_wrapped(text, fmt::format("{:>8}  ", message.turn), message.text);
  text += "\n" + map_of(view, last_stood) + "\nPack\n";
  for (const char letter : draw::letters_by_family(view.pack))
    add_wrapped(text, fmt::format("  {} - ", letter), view.pack.at(letter).description);
  return text;
}

store::LogLine xlog_line(const store::Score& score, const v1::HeroHistory& history,
                         const View& view) {
  constexpr std::uint32_t relic_held = 0x20;
  constexpr std::uint32_t game_won = 0x100;
  constexpr std::uint32_t explore_mode = 0x2;  // Scoreboards do not rank such games.
  const Status& status = view.status;
  const std::string alignment = three_letters(status.alignment);
  LogLineBuilder line;
  line.add("version", WARREN_VERSION).add("points", score.points).add("deathdnum", status.branch);
  line.add("deathlev", score.depth).add("maxlvl", history.deepest());
  line.add("hp", status.hp).add("maxhp", status.max_hp);
  line.add("deaths", view.ending.kind == EndingKind::killed ? 1 : 0);
  line.add("deathdate", date_digits(score.ended)).add("birthdate", date_digits(start_of(history)));
  line.add("uid", 0).add("role", three_letters(score.role)).add("race", race);
  line.add("gender", gender).add("align", alignment).add("name", score.name);
  line.add("death", death_of(view.ending))
      .add_bits("conduct", all_conducts & ~history.broken_conducts());
  line.add("turns", score.turns);
  line.add_bits("achieve",
                (history.has_held_relic() ? relic_held : 0) | (score.won ? game_won : 0));
  line.add("realtime", history.played_ms() / 1'000);
  line.add("starttime", start_of(history)).add("endtime", score.ended);
  line.add("gender0", gender).add("align0", alignment);
  line.add_bits("flags", score.ranked ? 0 : explore_mode);
  line.add("party", score.heroes).add("fallen", score.fallen).add("world", score.world);
  line.add("daily", score.day).add("recording", score.recording);
  line.add("quest", score.quest);
  line.add("challenges", fmt::format("{}", fmt::join(score.challenges, ",")));
  line.add("event", score.event).add("team", score.team).add("bot", score.is_bot ? 1 : 0);
  v1::GameDetails details;
  if (!details.ParseFromString(score.details)) details.Clear();
  line.add("achieveX", fmt::format("{}", fmt::join(details.achievements(), ",")));
  return {store::GameLog::xlogfile, line.text(), score.ended};
}

std::optional<store::LogLine> livelog_line(const v1::Milestone& milestone,
                                           const v1::HeroHistory& history, const Status& status,
                                           const std::string& recording) {
  const v1::Milestone::Kind kind = milestone.kind();
  if (kind == v1::Milestone::ENDING ||
      (kind == v1::Milestone::LEVEL && milestone.depth() % levels_between_announcements != 0))
    return std::nullopt;
  int mask = 4096;
  if (kind == v1::Milestone::MAJOR) mask = 2;
  if (kind == v1::Milestone::UNIQUE_KILLED) mask = 4;
  const std::int64_t time = milestone.time() / 1'000;
  LogLineBuilder line;
  line.add("lltype", mask).add("name", status.name).add("role", three_letters(status.role));
  line.add("race", race).add("gender", gender).add("align", three_letters(status.alignment));
  line.add("turns", milestone.turn()).add("starttime", start_of(history)).add("curtime", time);
  line.add("message", milestone.text()).add("world", status.world).add("recording", recording);
  return store::LogLine{store::GameLog::livelog, line.text(), time};
}

}  // namespace warren::service
