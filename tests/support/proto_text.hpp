// A protobuf message as text that tests can compare. Its own DebugString() will not do, since
// recent versions of protobuf vary that on purpose.
#pragma once

#include <string>

#include <google/protobuf/text_format.h>

namespace warren {

inline std::string one_line(const google::protobuf::Message& message) {
  google::protobuf::TextFormat::Printer printer;
  printer.SetSingleLineMode(true);
  std::string text;
  if (printer.PrintToString(message, &text) && text.ends_with(' ')) text.pop_back();
  return text;
}

}  // namespace warren
