// Protobuf messages as JSON, for `warren pipe` and the web page.
#pragma once

#include <string>

namespace google::protobuf {
class Message;
}

namespace warren::wire {

// Uses the field names of the .proto files, and includes fields that have their default value.
[[nodiscard]] std::string to_json(const google::protobuf::Message& message);

}  // namespace warren::wire
