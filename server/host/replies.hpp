// The messages by which the server says no.
#pragma once

#include <string>

#include "warren/v1/wire.pb.h"
#include "wire/frames.hpp"

namespace warren {

[[nodiscard]] Frame refusal(v1::Refusal::Reason reason, const std::string& text);
[[nodiscard]] Frame goodbye(v1::Goodbye::Reason reason, const std::string& text);

}  // namespace warren
