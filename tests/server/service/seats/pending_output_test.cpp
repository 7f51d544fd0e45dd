// The order in which a world's frames leave.
#include "service/seats/pending_output.hpp"

#include <gmock/gmock.h>

namespace warren::service {
namespace {

class Ear : public Outbox {
 public:
  Ear(std::string name, std::vector<std::string>& heard) : name_(std::move(name)), heard_(heard) {}
  void send(wire::Frame frame) override { heard_.push_back(name_ + " " + *frame); }
  void flush_now() override { heard_.push_back(name_ + " hurries"); }
  void close(std::string /*reason*/) override {}

 private:
  std::string name_;
  std::vector<std::string>& heard_;
};

wire::Frame frame(const char* text) { return std::make_shared<const std::string>(text); }

TEST(OutgoingFrames, APlayersGoAheadOfACrowdsAndAWatchersDoNot) {
  std::vector<std::string> heard;
  const std::shared_ptr<Outbox> player = std::make_shared<Ear>("player", heard);
  const std::shared_ptr<Outbox> watcher = std::make_shared<Ear>("watcher", heard);
  PendingOutput outgoing;
  outgoing.send(player, frame("update"));
  outgoing.send_to_all(std::make_shared<OutboxList::element_type>(1, watcher), frame("update"));
  outgoing.send(player, frame("answer"));
  outgoing.send(watcher, frame("keyframe"));
  outgoing.close_batch();
  outgoing.finish_batch();
  EXPECT_THAT(heard, testing::ElementsAre("player update", "player answer", "player hurries",
                                          "player hurries", "watcher update", "watcher keyframe"));
}

}  // namespace
}  // namespace warren::service
