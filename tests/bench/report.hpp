// A benchmark's tables. Each is printed as it is made, in Markdown, and all can be had as JSON.
#pragma once

#include <optional>
#include <string>
#include <vector>

namespace warren {

class Report {
 public:
  // Nothing for what does not apply, or could not be measured.
  using Figure = std::optional<double>;

  // The first heading is that of the rows' labels.
  void begin(const std::string& title, const std::vector<std::string>& headings);
  void add(const std::string& label, const std::vector<Figure>& figures);

  // An object by title, of objects by label, of figures by heading.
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
