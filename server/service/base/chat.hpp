// The checks on what people say to each other. Each gives a refusal, or null.
#pragma once

#include <string>

#include "core/rate_limiter.hpp"
#include "settings/settings.hpp"
#include "wire/frames.hpp"

namespace warren {

[[nodiscard]] Frame check_length(const std::string& text, int most_columns);
[[nodiscard]] Frame check_chat(const std::string& text);

[[nodiscard]] Rate chat_rate(const Settings& settings);
// The wait is what an allowance has asked for.
[[nodiscard]] Frame check_chat_rate(Duration wait);

[[nodiscard]] Frame chat_frame(const std::string& sender, const std::string& text,
                               bool from_watcher);

}  // namespace warren
