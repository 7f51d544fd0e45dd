// What is written of a hero for others to read: a summary, and lines of the xlogfile and livelog
// (docs/recordings.md).
#pragma once

#include <optional>
#include <string>

#include "core/view.hpp"
#include "store/store.hpp"
#include "warren/v1/journal.pb.h"

namespace warren::service {

// `view` is the hero's last view. Each line of the result ends in a newline.
[[nodiscard]] std::string summary_of(const store::Score& score, const v1::HeroHistory& history,
                                     const View& view, Point last_stood);

[[nodiscard]] store::LogLine xlog_line(const store::Score& score, const v1::HeroHistory& history,
                                       const View& view);

// Returns nothing for a milestone that is too slight to announce.
[[nodiscard]] std::optional<store::LogLine> livelog_line(const v1::Milestone& milestone,
                                                         const v1::HeroHistory& history,
                                                         const Status& status,
                                                         const std::string& recording);

}  // namespace warren::service
