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
  void write(const std::string& frames) override {
    writes.push_back(frames);
    if (after_write) after_write();
  }
  void finish(const std::string& reason) override { writes.push_back("closed: " + reason); }

  std::vector<std::string> writes;
  service::Task after_write;
};

struct BufferedOutput : testing::Test {
  static wire::Frame frame(const std::string& text) { return std::make_shared<std::string>(text); }

  void run(const service::Task& task) {
    boost::asio::post(loop.io(), task);
    loop.run();
  }

  // Has clients send requests until the loop is busy. Then runs the task, and lets the loop idle
  // until the outbox has been written to so many times.
  void run_when_busy(const service::Task& task, std::size_t writes) {
    const auto work_guard = boost::asio::make_work_guard(loop.io());
    outbox->after_write = [this, writes] {
      if (outbox->writes.size() == writes) loop.io().stop();
      if (loop.is_current()) last_write_by_loop = EventLoop::Clock::now();
    };
    const service::Task take_requests = [&] {
      if (loop.is_busy()) return task();
      for (std::uint64_t client = 1; client <= 1'000; ++client) loop.note_request(client);
      boost::asio::post(loop.io(), take_requests);
    };
    run(take_requests);
  }

  void send_coalesced(const std::string& text) {
    last_sent = EventLoop::Clock::now();
    outbox->send_coalesced(frame(text));
  }

  EventLoop::Clock::time_point last_sent;
  EventLoop::Clock::time_point last_write_by_loop;  // Not by a loop that has stopped.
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

TEST_F(BufferedOutput, AQuietLoopWritesACoalescedFrameWithItsBatch) {
  run([&] {
    outbox->send_coalesced(frame("a"));
    EventLoop::try_defer([&] { outbox->send_coalesced(frame("b")); });
  });
  EXPECT_THAT(outbox->writes, ElementsAre("a", "b"));
}

TEST_F(BufferedOutput, ABusyLoopHoldsCoalescedFramesAndWritesThemThoughNothingElseHappens) {
  run_when_busy(
      [&] {
        send_coalesced("a");
        EventLoop::try_defer([&] { outbox->send_coalesced(frame("b")); });
      },
      1);
  EXPECT_THAT(outbox->writes, ElementsAre("ab"));
  EXPECT_GE(last_write_by_loop, last_sent + EventLoop::coalescing_delay);
}

TEST_F(BufferedOutput, AnyOtherFrameTakesCoalescedOnesAlongAndALaterOneGetsItsWholeDelay) {
  run_when_busy(
      [&] {
        send_coalesced("a");
        outbox->send(frame("b"));
        EventLoop::try_defer([&] {
          std::this_thread::sleep_for(EventLoop::coalescing_delay);  // The first delay runs out.
          send_coalesced("c");
        });
      },
      2);
  EXPECT_THAT(outbox->writes, ElementsAre("ab", "c"));
  EXPECT_GE(last_write_by_loop, last_sent + EventLoop::coalescing_delay);
}

TEST_F(BufferedOutput, ClosingWritesCoalescedFramesFirst) {
  run_when_busy(
      [&] {
        send_coalesced("a");
        outbox->close("bye");
      },
      1);
  EXPECT_THAT(outbox->writes, ElementsAre("a", "closed: bye"));
}

TEST_F(BufferedOutput, ACoalescedFrameFollowsItsOutboxToAnotherLoop) {
  EventLoop other;
  run_when_busy(
      [&] {
        send_coalesced("a");
        outbox->set_loop(other);
        loop.post_delayed([&] { loop.io().stop(); });
      },
      1);
  EXPECT_THAT(outbox->writes, ElementsAre());
  other.run();
  EXPECT_THAT(outbox->writes, ElementsAre("a"));
}

TEST_F(BufferedOutput, ALoopThatStopsWritesTheCoalescedFramesThatItHolds) {
  run_when_busy(
      [&] {
        outbox->send_coalesced(frame("a"));
        loop.io().stop();
      },
      1);
  EXPECT_THAT(outbox->writes, ElementsAre("a"));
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
