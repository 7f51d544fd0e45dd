// Lays out the rows of an admin command's reply in columns.
#pragma once

#include <string>
#include <vector>

namespace warren::service {

using TextRows = std::vector<std::vector<std::string>>;

[[nodiscard]] std::vector<std::string> aligned(const TextRows& rows);

}  // namespace warren::service
