// The answers to a player's latest commands, which the client may ask for again. Nearly all are
// alike, so they are run-length encoded.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "warren/v1/journal.pb.h"

namespace warren::service {

class RecentAnswers {
 public:
  explicit RecentAnswers(std::uint64_t forgotten = 0) : forgotten_(forgotten) {}
  void save(v1::Checkpoint::Commands& saved) const;

  // Keeps as many answers as a client may have commands unanswered, and then forgets the oldest.
  void add(const v1::Answer& answer);
  [[nodiscard]] std::optional<v1::Answer> find(std::uint64_t command) const;
  // The highest number whose answer is no longer kept.
  [[nodiscard]] std::uint64_t forgotten() const { return forgotten_; }

 private:
  // The same answer to `length` commands in a row.
  struct Run {
    std::uint64_t first = 0;
    std::uint32_t length = 0;
    v1::Answer::Outcome outcome = v1::Answer::DONE;
    std::string text;

    [[nodiscard]] bool is_continued_by(const v1::Answer& answer) const;
  };

  void forget_oldest();

  std::vector<Run> runs_;
  std::size_t count_ = 0;
  std::uint64_t forgotten_;
};

[[nodiscard]] v1::Answer make_answer(std::uint64_t command, v1::Answer::Outcome outcome,
                                     const std::string& text);

}  // namespace warren::service
