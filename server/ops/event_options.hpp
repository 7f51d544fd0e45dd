// An event's settings as a host gives them, in a TOML file and in flags (docs/events.md).
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "toml/toml_table.hpp"
#include "warren/v1/hosting.pb.h"

namespace warren::ops {

// The dates are kept as text until both the file and the flags have had their say about the zone.
struct EventOptions {
  v1::AdminRequest::EventSettings settings;
  std::optional<toml::Token> starts;
  std::optional<toml::Token> ends;
  std::optional<std::string> zone;
};

// All three functions throw UsageError.
[[nodiscard]] EventOptions read_event_file(const toml::SourceFile& file);
// Reads text such as "Reds=Ada,Bo".
[[nodiscard]] v1::Event::Team parse_team(const std::string& text);
// Returns the request's settings. A flag overrides the file. `now` is in Unix seconds.
[[nodiscard]] v1::AdminRequest::EventSettings merge_event_options(EventOptions file,
                                                                  const EventOptions& flags,
                                                                  std::int64_t now);

}  // namespace warren::ops
