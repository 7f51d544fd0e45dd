#include "fuzz/harness/mutation.hpp"

#include <array>
#include <climits>
#include <random>

#include <google/protobuf/descriptor.h>
#include <google/protobuf/message.h>

#include "fuzz/harness/target.hpp"

namespace warren::fuzz {
namespace {

using Record = google::protobuf::Message;
using Field = google::protobuf::FieldDescriptor;

class Mutator {
 public:
  explicit Mutator(unsigned seed) : random_(seed) {}

  void change(Texts& payloads) {
    if (payloads.empty() || one_in(6)) {
      const std::string added = payloads.empty() || one_in(2) ? "" : any_of(payloads);
      change_payload(*payloads.insert(payloads.begin() + below(payloads.size() + 1), added));
    } else if (one_in(12)) {
      payloads.erase(payloads.begin() + below(payloads.size()));
    } else {
      change_payload(payloads[below(payloads.size())]);
    }
  }

 private:
  int below(std::size_t limit) { return static_cast<int>(random_() % limit); }
  bool one_in(int times) { return below(times) == 0; }
  template <class Values>
  typename Values::value_type any_of(const Values& values) {
    return values[below(values.size())];
  }

  static std::string with_other_bytes(std::string bytes) {
    const std::size_t size = bytes.size();
    bytes.resize(size + 16);
    bytes.resize(
        LLVMFuzzerMutate(reinterpret_cast<std::uint8_t*>(bytes.data()), size, bytes.size()));
    return bytes;
  }

  std::string other_text(const std::string& text) {
    static const Texts awkward = awkward_texts();
    static const Texts words = target.words();
    if (one_in(6)) return {static_cast<char>('a' + below(26))};
    if (one_in(4)) return any_of(awkward);
    return words.empty() || one_in(2) ? with_other_bytes(text) : any_of(words);
  }

  std::int64_t any_number() {
    constexpr std::array<std::int64_t, 6> edges{-1,       INT_MAX,     INT_MIN,
                                                UINT_MAX, INT_MAX / 2, INT64_MAX};
    if (one_in(4)) return any_of(edges);
    if (one_in(8)) return std::int64_t{1} << below(32);  // One member of a set.
    return below(any_of(std::array{2, 8, 30, 2'000}));
  }

  void change_payload(std::string& payload) {
    const std::unique_ptr<Record> message(target.frames_of->New());
    if (one_in(10) || !message->ParseFromString(payload)) {
      payload = with_other_bytes(payload);
      return;
    }
    do change_message(*message);
    while (one_in(2));
    payload = message->SerializeAsString();
  }

  // Favours the fields that are already set, so that changes reach the bottom of a deep message.
  void change_message(Record& message) {
    const auto& kind = *message.GetDescriptor();
    if (kind.field_count() == 0) return;
    std::vector<const Field*> present;
    message.GetReflection()->ListFields(message, &present);
    const Field* field =
        present.empty() || one_in(4) ? kind.field(below(kind.field_count())) : any_of(present);
    if (one_in(30)) return message.GetReflection()->ClearField(&message, field);
    field->is_repeated() ? change_list(message, field) : change_value(message, field);
  }

  void change_value(Record& message, const Field* field) {
    const auto& access = *message.GetReflection();
    const std::int64_t number = any_number();
    switch (field->cpp_type()) {
      case Field::CPPTYPE_MESSAGE: return change_message(*access.MutableMessage(&message, field));
      case Field::CPPTYPE_STRING:
        return access.SetString(&message, field, other_text(access.GetString(message, field)));
      case Field::CPPTYPE_BOOL: return access.SetBool(&message, field, one_in(2));
      case Field::CPPTYPE_ENUM:
        return access.SetEnumValue(
            &message, field,
            one_in(8) ? static_cast<int>(number) : below(field->enum_type()->value_count()));
      case Field::CPPTYPE_INT32: return access.SetInt32(&message, field, static_cast<int>(number));
      case Field::CPPTYPE_UINT32:
        return access.SetUInt32(&message, field, static_cast<std::uint32_t>(number));
      case Field::CPPTYPE_INT64: return access.SetInt64(&message, field, number);
      case Field::CPPTYPE_UINT64: return access.SetUInt64(&message, field, number);
      default: break;
    }
  }

  void change_list(Record& message, const Field* field) {
    const auto& access = *message.GetReflection();
    const int size = access.FieldSize(message, field);
    if (size > 0 && one_in(8)) {
      access.SwapElements(&message, field, below(size), size - 1);
      access.RemoveLast(&message, field);
    } else if (field->cpp_type() == Field::CPPTYPE_STRING) {
      access.AddString(&message, field, other_text(""));
    } else if (field->cpp_type() == Field::CPPTYPE_UINT32) {
      access.AddUInt32(&message, field, static_cast<std::uint32_t>(any_number()));
    } else if (field->cpp_type() == Field::CPPTYPE_MESSAGE && size > 0 && !one_in(4)) {
      change_message(*access.MutableRepeatedMessage(&message, field, below(size)));
    } else if (field->cpp_type() == Field::CPPTYPE_MESSAGE) {
      Record& added = *access.AddMessage(&message, field);
      if (size > 0) added.CopyFrom(access.GetRepeatedMessage(message, field, below(size)));
      change_message(added);
    }
  }

  std::mt19937 random_;
};

}  // namespace

std::string mutate_frames(std::string_view input, unsigned seed) {
  Texts payloads = payloads_of(input);
  Mutator(seed).change(payloads);
  std::string output;
  for (const std::string& payload : payloads) output += framed(payload);
  return output;
}

}  // namespace warren::fuzz
