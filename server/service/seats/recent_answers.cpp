#include "service/seats/recent_answers.hpp"

#include <algorithm>

#include "wire/frames.hpp"

namespace warren::service {

v1::Answer make_answer(std::uint64_t command, v1::Answer::Outcome outcome,
                       const std::string& text) {
  v1::Answer answer;
  answer.set_command(command);
  answer.set_outcome(outcome);
  if (!text.empty()) answer.set_text(text);  // Even an empty text would be allocated.
  return answer;
}

bool RecentAnswers::Run::is_continued_by(const v1::Answer& answer) const {
  return answer.command() == first + length && answer.outcome() == outcome && answer.text() == text;
}

void RecentAnswers::save(v1::Checkpoint::Commands& saved) const {
  saved.set_forgotten(forgotten_);
  for (const Run& run : runs_) {
    for (std::uint32_t offset = 0; offset < run.length; ++offset)
      *saved.add_answers() = make_answer(run.first + offset, run.outcome, run.text);
  }
}

void RecentAnswers::add(const v1::Answer& answer) {
  if (count_ == wire::max_unanswered_commands) forget_oldest();
  if (runs_.empty() || !runs_.back().is_continued_by(answer))
    runs_.push_back({answer.command(), 0, answer.outcome(), answer.text()});
  ++runs_.back().length;
  ++count_;
}

std::optional<v1::Answer> RecentAnswers::find(std::uint64_t command) const {
  for (const Run& run : runs_) {
    if (command - run.first < run.length) return make_answer(command, run.outcome, run.text);
  }
  return std::nullopt;
}

void RecentAnswers::forget_oldest() {
  Run& oldest = runs_.front();
  forgotten_ = std::max(forgotten_, oldest.first++);
  if (--oldest.length == 0) runs_.erase(runs_.begin());
  --count_;
}

}  // namespace warren::service
