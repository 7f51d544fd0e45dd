#include "service/sessions/command_pipeline.hpp"

#include <utility>

namespace warren::service {

RequestGuard CommandPipeline::add(RequestGuard held) {
  const auto message = std::make_shared<HeldGuards>();
  message->push_back(std::move(held));
  length_ = length() + 1;
  hold(message);
  newest_ = message;
  return message;
}

void CommandPipeline::hold(RequestGuard guard) {
  if (const std::shared_ptr<HeldGuards> newest = newest_.lock())
    newest->push_back(std::move(guard));
}

}  // namespace warren::service
