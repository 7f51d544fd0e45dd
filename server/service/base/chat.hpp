// Checks and encodes chat. Each check returns a refusal, or null if it passes.
#pragma once

#include <string>

#include "core/rate_limiter.hpp"
#include "settings/settings.hpp"
#include "wire/frames.hpp"

namespace warren::service {

[[nodiscard]] wire::Frame check_length(const std::string& text, int max_columns);
[[nodiscard]] wire::Frame check_chat(const std::string& text);

[[nodiscard]] Rate chat_rate(const settings::Settings& settings);
// `wait` is the result of a rate limiter's try_acquire(). The check passes if it is zero.
[[nodiscard]] wire::Frame check_chat_rate(Duration wait);

[[nodiscard]] wire::Frame chat_frame(const std::string& sender, const std::string& text,
                                     bool from_watcher);

}  // namespace warren::service
