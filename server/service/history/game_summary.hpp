// What is written of a hero for others to read: a summary, and lines of the xlogfile and livelog
// (docs/watching.md).
#pragma once

#include <optional>
#include <string>

#include "core/view.hpp"
#include "store/store.hpp"
#include "warren/v1/journal.pb.h"

namespace warren::service {

// The view is the hero's last. Lines end in newlines.
[[nodiscard]] std::string summary_of(const store::Score& score, const v1::HeroHistory& career,
                                     const View& view, Point last_stood);

[[nodiscard]] store::LogLine xlog_line(const store::Score& score, const v1::HeroHistory& career,
                                       const View& view);

// Nothing for a milestone that is too slight to announce.
[[nodiscard]] std::optional<store::LogLine> livelog_line(const v1::Milestone& milestone,
                                                         const v1::HeroHistory& career,
                                                         const Status& status,
                                                         const std::string& recording);

}  // namespace warren::service
