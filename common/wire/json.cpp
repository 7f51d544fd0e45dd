#include "wire/json.hpp"

#include <stdexcept>

#include <google/protobuf/stubs/common.h>
#include <google/protobuf/util/json_util.h>

namespace warren::wire {

std::string to_json(const google::protobuf::Message& message) {
  google::protobuf::util::JsonPrintOptions options;
#if GOOGLE_PROTOBUF_VERSION >= 5026000
  options.always_print_fields_with_no_presence = true;
#else
  options.always_print_primitive_fields = true;
#endif
  options.preserve_proto_field_names = true;
  std::string json;
  if (!google::protobuf::util::MessageToJsonString(message, &json, options).ok())
    throw std::logic_error("a message has no JSON form");
  return json;
}

}  // namespace warren::wire
