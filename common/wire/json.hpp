// Messages as the pipe and the web page show them.
#pragma once

#include <string>

namespace google::protobuf {
class Message;
}

namespace warren::wire {

// With the names that the .proto files have, and every field.
[[nodiscard]] std::string to_json(const google::protobuf::Message& message);

}  // namespace warren::wire
