// The order in which a world's frames leave.
#include "service/seats/commit_buffer.hpp"

#include <gmock/gmock.h>

namespace warren::service {
namespace {

class LoggingOutbox : public Outbox {
 public:
  LoggingOutbox(std::string name, std::vector<std::string>& heard)
      : name_(std::move(name)), heard_(heard) {}
  void send(wire::Frame frame) override { heard_.push_back(name_ + " " + *frame); }
  void send_coalesced(const wire::Frame& frame) override {
    heard_.push_back(name_ + " may wait for " + *frame);
  }
  void flush_now() override { heard_.push_back(name_ + " hurries"); }
  void close(std::string /*reason*/) override {}

 private:
  std::string name_;
  std::vector<std::string>& heard_;
};

wire::Frame frame(const char* text) { return std::make_shared<const std::string>(text); }

TEST(CommitBuffer, FramesForAPlayerOvertakeABroadcastAndThoseForAWatcherDoNot) {
  std::vector<std::string> heard;
  const std::shared_ptr<Outbox> player = std::make_shared<LoggingOutbox>("player", heard);
  const std::shared_ptr<Outbox> watcher = std::make_shared<LoggingOutbox>("watcher", heard);
  CommitBuffer output;
  output.send(player, frame("update"));
  output.send_to_all(std::make_shared<OutboxList::element_type>(1, watcher), frame("update"));
  output.send(player, frame("answer"));
  output.send(watcher, frame("keyframe"));
  output.close_batch();
  output.finish_batch();
  EXPECT_THAT(heard, testing::ElementsAre("player update", "player answer", "player hurries",
                                          "player hurries", "watcher update", "watcher keyframe"));
}

TEST(CommitBuffer, ABroadcastDoesNotHurryACoalescedFrame) {
  std::vector<std::string> heard;
  const std::shared_ptr<Outbox> watcher = std::make_shared<LoggingOutbox>("watcher", heard);
  CommitBuffer output;
  output.send(std::make_shared<LoggingOutbox>("player", heard), frame("update"),
              Delivery::coalesced);
  output.send_to_all(std::make_shared<OutboxList::element_type>(1, watcher), frame("update"));
  output.close_batch();
  output.finish_batch();
  EXPECT_THAT(heard, testing::ElementsAre("player may wait for update", "watcher update"));
}

}  // namespace
}  // namespace warren::service
