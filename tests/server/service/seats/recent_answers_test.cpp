// Compares RecentAnswers, which stores answers as runs, with a plain list of the same answers.
#include "service/seats/recent_answers.hpp"

#include <map>

#include <gtest/gtest.h>

#include "game/random/rng.hpp"
#include "support/proto_text.hpp"
#include "wire/frames.hpp"

namespace warren::service {
namespace {

// Returns answers that are mostly alike and in order, with a few gaps and a few out of order.
std::vector<v1::Answer> some_answers(game::Rng& rng) {
  std::vector<v1::Answer> answers;
  for (std::uint64_t number = 1; number < 600; number += rng.one_in(20) ? 2 : 1) {
    answers.push_back(make_answer(number, rng.one_in(9) ? v1::Answer::REFUSED : v1::Answer::DONE,
                                  rng.one_in(9) ? "A wall." : ""));
    if (answers.size() > 1 && rng.one_in(20)) answers.back().Swap(&answers.end()[-2]);
  }
  return answers;
}

void expect_only_the_last_of(const std::vector<v1::Answer>& given, const RecentAnswers& kept) {
  std::map<std::uint64_t, std::string> last;
  std::uint64_t forgotten = 0;
  for (std::size_t left = given.size(); const v1::Answer& answer : given) {
    if (left-- > wire::max_unanswered_commands) {
      forgotten = std::max(forgotten, answer.command());
    } else {
      last[answer.command()] = one_line(answer);
    }
  }
  EXPECT_EQ(kept.forgotten(), forgotten);
  for (std::uint64_t number = 0; number < 610; ++number)
    EXPECT_EQ(one_line(kept.find(number).value_or(v1::Answer())), last[number]);
}

TEST(RecentAnswers, AreTheLastThatWereGivenBeforeAndAfterASave) {
  for (int seed = 0; seed < 20; ++seed) {
    SCOPED_TRACE(seed);
    game::Rng rng(game::derive_key("answers", std::to_string(seed)));
    const std::vector<v1::Answer> given = some_answers(rng);
    RecentAnswers kept;
    for (const v1::Answer& answer : given) kept.add(answer);
    expect_only_the_last_of(given, kept);

    v1::Checkpoint::Commands saved;
    kept.save(saved);
    RecentAnswers restored(saved.forgotten());
    for (const v1::Answer& answer : saved.answers()) restored.add(answer);
    expect_only_the_last_of(given, restored);
  }
}

}  // namespace
}  // namespace warren::service
