// The checks on what people say to each other. Each gives a refusal, or null.
#pragma once

#include <string>

#include "core/rate_limiter.hpp"
#include "settings/settings.hpp"
#include "wire/frames.hpp"

namespace warren::service {

[[nodiscard]] wire::Frame check_length(const std::string& text, int most_columns);
[[nodiscard]] wire::Frame check_chat(const std::string& text);

[[nodiscard]] Rate chat_rate(const settings::Settings& settings);
// The wait is what an allowance has asked for.
[[nodiscard]] wire::Frame check_chat_rate(Duration wait);

[[nodiscard]] wire::Frame chat_frame(const std::string& sender, const std::string& text,
                                     bool from_watcher);

}  // namespace warren::service
