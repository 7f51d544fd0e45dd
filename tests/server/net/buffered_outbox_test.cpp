// When a client's frames are written, and how many go together.
#include "net/buffered_outbox.hpp"

#include <thread>

#include <boost/asio/post.hpp>
#include <gmock/gmock.h>

namespace warren::net {
namespace {

using testing::ElementsAre;

struct LoggingOutbox : BufferedOutbox {
  using BufferedOutbox::BufferedOutbox;
  using BufferedOutbox::set_loop;

  [[nodiscard]] std::uint64_t id() const override { return 1; }
  void write(const std::string& frames) override { writes.push_back(frames); }
  void finish(const std::string& reason) override { writes.push_back("closed: " + reason); }

  std::vector<std::string> writes;
};

struct BufferedOutput : testing::Test {
  static wire::Frame frame(const std::string& text) { return std::make_shared<std::string>(text); }

  void run(const service::Task& task) {
    boost::asio::post(loop.io(), task);
    loop.run();
  }

  EventLoop loop;
  std::shared_ptr<LoggingOutbox> outbox = std::make_shared<LoggingOutbox>(loop);
};

TEST_F(BufferedOutput, TheFramesOfABatchLeaveInOneWriteAndInOrder) {
  run([&] {
    outbox->send(frame("a"));
    outbox->send_low_priority(frame("b"));
    outbox->send(frame("c"));
  });
  EXPECT_THAT(outbox->writes, ElementsAre("abc"));
}

TEST_F(BufferedOutput, MuchOutputDoesNotWaitForTheEndOfItsBatch) {
  const std::string half(BufferedOutbox::max_waiting_bytes / 2, 'x');
  run([&] {
    for (int count = 0; count < 4; ++count) outbox->send(frame(half));
  });
  EXPECT_THAT(outbox->writes, ElementsAre(half + half + half, half));
}

TEST_F(BufferedOutput, AnotherThreadLeavesEvenMuchOutputForTheLoopToWrite) {
  const std::string much(BufferedOutbox::max_waiting_bytes + 1, 'x');
  outbox->send(frame("a"));
  outbox->send(frame(much));
  outbox->flush_now();
  EXPECT_THAT(outbox->writes, ElementsAre());
  loop.run();
  EXPECT_THAT(outbox->writes, ElementsAre("a" + much));
}

TEST_F(BufferedOutput, ClosingWritesWhatWaitsAndTakesNoMore) {
  run([&] {
    outbox->send_low_priority(frame("a"));
    outbox->close("bye");
    outbox->send(frame("b"));
  });
  EXPECT_THAT(outbox->writes, ElementsAre("a", "closed: bye"));
}

TEST_F(BufferedOutput, WhatWasPostedBeforeAMoveIsLeftToTheNewLoop) {
  EventLoop other;
  const auto closing = std::make_shared<LoggingOutbox>(loop);
  const auto watcher = std::make_shared<LoggingOutbox>(loop);
  run([&] {
    outbox->send(frame("a"));
    watcher->send_low_priority(frame("b"));
    closing->close("bye");
    for (const auto& one : {outbox, watcher, closing}) one->set_loop(other);
  });
  for (const auto& one : {outbox, watcher, closing}) EXPECT_THAT(one->writes, ElementsAre());
  other.run();
  EXPECT_THAT(outbox->writes, ElementsAre("a"));
  EXPECT_THAT(watcher->writes, ElementsAre("b"));
  EXPECT_THAT(closing->writes, ElementsAre("closed: bye"));
}

TEST_F(BufferedOutput, AnOverloadedLoopHoldsBackAWatchersFramesButNotAPlayers) {
  const auto player = std::make_shared<LoggingOutbox>(loop);
  int tasks = 0;
  int sent = 0;
  // Input waits long behind these tasks. A batch has time for two at most, so each frame is sent in
  // a batch of its own.
  const service::Task work = [&] {
    std::this_thread::sleep_for(std::chrono::milliseconds(2));
    if (!outbox->writes.empty() || tasks == 10'000) return loop.io().stop();
    if (++tasks % 5 == 0 && sent < 3 && loop.is_overloaded()) {
      outbox->send_low_priority(frame(std::to_string(++sent)));
      player->send(frame(std::to_string(sent)));
    }
    boost::asio::post(loop.io(), work);
  };
  for (int client = 0; client < 50; ++client) boost::asio::post(loop.io(), work);
  loop.run();
  EXPECT_THAT(outbox->writes, ElementsAre("123"));
  EXPECT_THAT(player->writes, ElementsAre("1", "2", "3"));
}

}  // namespace
}  // namespace warren::net
