// A benchmark's tables. Each row is printed in Markdown as it is added, and the whole report is
// also available as JSON.
#pragma once

#include <optional>
#include <string>
#include <vector>

namespace warren {

class Report {
 public:
  // Empty if the figure does not apply or could not be measured.
  using Figure = std::optional<double>;

  // Starts a table. The first heading is for the column of row labels.
  void begin(const std::string& title, const std::vector<std::string>& headings);
  void add(const std::string& label, const std::vector<Figure>& figures);

  // Returns {table title: {row label: {heading: figure}}}.
  [[nodiscard]] std::string json() const;

 private:
  struct Table {
    std::string title;
    std::vector<std::string> headings;
    std::vector<std::string> rows_in_json;
  };

  std::vector<Table> tables_;
};

}  // namespace warren
