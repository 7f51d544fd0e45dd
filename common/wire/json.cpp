#include "wire/json.hpp"

#include <stdexcept>

#include <google/protobuf/util/json_util.h>

namespace warren {

std::string to_json(const google::protobuf::Message& message) {
  google::protobuf::util::JsonPrintOptions options;
  options.always_print_primitive_fields = true;
  options.preserve_proto_field_names = true;
  std::string json;
  if (!google::protobuf::util::MessageToJsonString(message, &json, options).ok())
    throw std::logic_error("a message has no JSON form");
  return json;
}

}  // namespace warren
