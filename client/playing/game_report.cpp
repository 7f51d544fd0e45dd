#include "playing/game_report.hpp"

#include <utility>

#include <fmt/ranges.h>

#include "core/text.hpp"
#include "pages/event_tables.hpp"

namespace warren::client {
namespace {

constexpr int label_columns = 10;
constexpr draw::Style best_style{Colour::cyan};
constexpr draw::Style earned_style{Colour::green, draw::Emphasis::bold};

template <class Items>
std::vector<std::string> texts_of(const Items& items, auto text_of) {
  std::vector<std::string> texts;
  texts.reserve(items.size());
  for (const auto& item : items) texts.push_back(text_of(item));
  return texts;
}

std::string rank_text(const v1::Report::Rank& rank) { return rank.title() + ": " + rank.text(); }
std::string best_text(const v1::Best& best) { return best.title() + ": " + best.text(); }

// Lists as many of the texts as fit in `max_rows`, and counts the rest.
void add_brief(Rows& rows, const Row& label, const std::vector<std::string>& texts,
               const char* separator, int max_rows) {
  Rows best;
  std::string listed;
  for (std::size_t count = 1; count <= texts.size(); ++count) {
    listed += (count == 1 ? "" : separator) + texts[count - 1];
    Rows tried;
    add_described_row(tried, label, label_columns,
                      count == texts.size()
                          ? listed
                          : fmt::format("{} (+{} more)", listed, texts.size() - count));
    if (count > 1 && std::ssize(tried) > max_rows) break;
    best = std::move(tried);
  }
  if (std::ssize(best) > max_rows) {
    best.resize(max_rows);
    best.back().text = marked_cell(best.back().text, " (a shows more)", page_columns);
  }
  rows.insert(rows.end(), best.begin(), best.end());
}

void add_full(Rows& rows, const char* heading, const std::vector<std::string>& texts,
              draw::Style style) {
  if (texts.empty()) return;
  add_text(rows, heading, draw::bold_style);
  for (const std::string& text : texts) add_described_row(rows, {.style = style}, 2, text);
  rows.emplace_back();
}

std::vector<std::string> if_any(const std::string& text) {
  return text.empty() ? std::vector<std::string>{} : std::vector{text};
}

std::vector<std::string> ranks_of(const v1::Report& report) {
  return report.ranks().empty() ? if_any(report.unranked()) : texts_of(report.ranks(), rank_text);
}

}  // namespace

void GameReport::ask(const std::string& recording, const std::string& event) {
  clear();
  recording_ = recording;
  if (!recording.empty()) ask_for_report();
  if (event.empty()) return;
  may_cost_a_try_ = true;
  v1::GetEvent request;
  request.set_key(event);
  requests_.poll(&v1::ClientMessage::mutable_get_event, request,
                 [this](const v1::ServerMessage& reply) {
                   if (reply.has_refusal()) return;
                   const v1::EventPage& page = reply.event_page();
                   is_event_closed_ =
                       page.event().phase() != v1::Event::RUNNING || !has_try_left(page.event());
                   may_cost_a_try_ = !is_event_closed_ && page.event().tries() > 0;
                   tries_left_ = describe_tries(page.event());
                   event_standing_ =
                       page.event().name() + ". " + describe_chance(page.event(), page.now()) + '.';
                 });
}

void GameReport::clear() {
  report_.reset();
  problem_.clear();
  event_standing_.clear();
  tries_left_.clear();
  may_cost_a_try_ = is_event_closed_ = must_retry_ = false;
}

void GameReport::on_second() {
  if (std::exchange(must_retry_, false) && !recording_.empty()) ask_for_report();
}

void GameReport::ask_for_report() {
  v1::GetReport request;
  request.set_recording(recording_);
  requests_.poll(&v1::ClientMessage::mutable_get_report, request,
                 [this](const v1::ServerMessage& reply) {
                   if (reply.has_report()) report_ = reply.report();
                   const v1::Refusal& refusal = reply.refusal();
                   must_retry_ = refusal.reason() == v1::Refusal::UNAVAILABLE;
                   // A server that does not know the request has nothing to say about the game.
                   problem_ = refusal.reason() == v1::Refusal::BAD_REQUEST ? "" : refusal.text();
                 });
}

Rows GameReport::brief_rows(int rows_each) const {
  const v1::Report& report = report_ ? *report_ : v1::Report::default_instance();
  Rows rows;
  add_brief(rows, {"Rank"}, report_ ? ranks_of(report) : if_any(problem_), "; ", rows_each);
  add_brief(rows, {.text = "New best", .style = best_style}, texts_of(report.bests(), best_text),
            "; ", rows_each);
  add_brief(rows, {.text = "Earned", .style = earned_style},
            texts_of(report.achievements(), [](const v1::Achievement& one) { return one.name(); }),
            ", ", rows_each);
  add_brief(rows, {"Event"}, if_any(event_standing_), "", 1);
  add_brief(rows, {"Next"}, if_any(report.next_role_reason()), "", 1);
  return rows;
}

Rows GameReport::full_rows() const {
  const v1::Report& report = report_ ? *report_ : v1::Report::default_instance();
  Rows rows;
  add_full(rows, "Rank", ranks_of(report), {});
  add_full(rows, "New personal bests", texts_of(report.bests(), best_text), best_style);
  add_full(rows, "Achievements earned",
           texts_of(report.achievements(),
                    [](const v1::Achievement& one) { return one.name() + ": " + one.about(); }),
           {Colour::green});
  add_full(rows, "Event", if_any(event_standing_), {});
  add_full(rows, "Next", if_any(report.next_role_reason()), {});
  if (!rows.empty()) rows.pop_back();
  return rows;
}

}  // namespace warren::client
