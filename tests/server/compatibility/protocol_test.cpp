// Every message that a release had must still mean the same in bytes, and those on the wire as JSON
// too. A stored message may rename a field, or give it up by reserving its number. It may be
// renamed itself, if with_present_names() lists it.
#include <map>

#include <fmt/core.h>
#include <gmock/gmock.h>
#include <google/protobuf/descriptor.pb.h>

#include "core/files.hpp"
#include "support/fixtures.hpp"
#include "support/proto_text.hpp"
#include "warren/v1/journal.pb.h"
#include "warren/v1/save.pb.h"

namespace warren::service {
namespace {

using google::protobuf::DescriptorProto;
using google::protobuf::FileDescriptorSet;
using testing::ElementsAre;
using testing::HasSubstr;

// For each field and each value of an enumeration, all that must not change.
using Promises = std::map<std::string, std::string>;

FileDescriptorSet current_descriptors() {
  FileDescriptorSet set;
  for (const auto* message :
       {v1::Action::descriptor(), v1::Update::descriptor(), v1::Hello::descriptor(),
        v1::Checkpoint::descriptor(), v1::save::Snapshot::descriptor(), v1::Charter::descriptor(),
        v1::Wishes::descriptor(), v1::Profile::descriptor(), v1::GameDetails::descriptor()}) {
    message->file()->CopyTo(set.add_file());
  }
  return set;
}

constexpr const char* reserved = "reserved";

bool is_only_stored(const google::protobuf::FileDescriptorProto& file) {
  return file.name().ends_with("/save.proto") || file.name().ends_with("/journal.proto") ||
         file.name().ends_with("/results.proto");
}

void add_enums(const std::string& scope, const auto& holder, bool by_number, Promises& promises) {
  for (const auto& type : holder.enum_type()) {
    for (const auto& value : type.value()) {
      const std::string number = std::to_string(value.number());
      promises[fmt::format("{}.{}.{}", scope, type.name(), by_number ? number : value.name())] =
          number;
    }
  }
}

void add_message(const std::string& scope, const DescriptorProto& message, bool by_number,
                 Promises& promises) {
  const std::string name = scope + '.' + message.name();
  for (auto field : message.field()) {
    const std::string key = by_number ? std::to_string(field.number()) : field.name();
    const bool is_in_group = field.has_oneof_index() && !field.proto3_optional();
    const std::string group = is_in_group ? message.oneof_decl(field.oneof_index()).name() : "";
    field.clear_oneof_index();
    if (by_number) field.clear_name();
    promises[fmt::format("{}.{}", name, key)] = one_line(field) + ' ' + group;
  }
  for (const auto& range : message.reserved_range()) {
    for (int number = range.start(); by_number && number < range.end(); ++number)
      promises[fmt::format("{}.{}", name, number)] = reserved;
  }
  add_enums(name, message, by_number, promises);
  for (const DescriptorProto& inner : message.nested_type())
    add_message(name, inner, by_number, promises);
}

Promises promises_of(const FileDescriptorSet& set) {
  Promises promises;
  for (const auto& file : set.file()) {
    add_enums(file.package(), file, is_only_stored(file), promises);
    for (const DescriptorProto& message : file.message_type())
      add_message(file.package(), message, is_only_stored(file), promises);
  }
  return promises;
}

// Warren 0.1.0 had other names for two messages. They are only ever stored, and their names are not
// in the stored bytes.
std::string with_present_names(std::string text) {
  for (const auto& [old, present] :
       {std::pair<std::string_view, std::string_view>{"v1.Career", "v1.HeroHistory"},
        {"v1.Customs", "v1.WorldOptions"}}) {
    if (const std::size_t at = text.find(old); at != std::string::npos)
      text.replace(at, old.size(), present);
  }
  return text;
}

std::vector<std::string> breaks_between(const FileDescriptorSet& old,
                                        const FileDescriptorSet& now) {
  Promises kept = promises_of(now);
  std::vector<std::string> breaks;
  const Promises promised = promises_of(old);
  const auto updated = [&](const std::string& text) {
    return promised.contains("warren.v1.Customs.1") ? with_present_names(text) : text;
  };
  for (const auto& [name, promise] : promised) {
    const std::string& present = kept[updated(name)];
    if (present != updated(promise) && present != reserved)
      breaks.push_back(fmt::format("{} was `{}`, and is `{}`", name, promise, present));
  }
  return breaks;
}

FileDescriptorSet descriptors_in(const std::filesystem::path& folder) {
  FileDescriptorSet set;
  EXPECT_TRUE(set.ParseFromString(read_file(folder / "descriptors.pb").value()));
  return set;
}

// If a new field could not be seen to be missing, an older snapshot would load it as 0, whatever
// its default.
TEST(Compatibility, EachFieldThatASavedMessageHasGainedCanBeSeenToBeMissing) {
  const google::protobuf::FileDescriptor& file = *v1::save::Snapshot::descriptor()->file();
  for (const std::filesystem::path& folder : fixture_folders()) {
    const Promises old = promises_of(descriptors_in(folder));
    for (int type = 0; type < file.message_type_count(); ++type) {
      const google::protobuf::Descriptor& message = *file.message_type(type);
      const auto was_there = [&](int index) {
        return old.contains(
            fmt::format("{}.{}", message.full_name(), message.field(index)->number()));
      };
      for (int index = 0; was_there(0) && index < message.field_count(); ++index) {
        const auto& field = *message.field(index);
        EXPECT_TRUE(was_there(index) || field.has_presence() || field.is_repeated())
            << field.full_name();
      }
    }
  }
}

TEST(Compatibility, TheProtocolHasOnlyBeenAddedTo) {
  if (is_remaking_fixtures()) {
    write_private_file(unreleased_fixtures() / "descriptors.pb",
                       current_descriptors().SerializeAsString(), IfPresent::replace);
  }
  ASSERT_FALSE(fixture_folders().empty());
  for (const std::filesystem::path& folder : fixture_folders()) {
    EXPECT_THAT(breaks_between(descriptors_in(folder), current_descriptors()), testing::IsEmpty())
        << folder;
  }
}

TEST(Compatibility, ARenamedRenumberedOrRetypedFieldIsABreakAndANewOneIsNot) {
  const auto breaks_after = [](const std::function<void(DescriptorProto&)>& edit) {
    FileDescriptorSet changed = current_descriptors();
    edit(*changed.mutable_file(2)->mutable_message_type(v1::Hello::descriptor()->index()));
    return breaks_between(current_descriptors(), changed);
  };
  const auto is_one_break = ElementsAre(HasSubstr("Hello.protocol_version"));
  EXPECT_THAT(breaks_after([](auto& hello) { hello.mutable_field(0)->set_name("version"); }),
              is_one_break);
  EXPECT_THAT(breaks_after([](auto& hello) { hello.mutable_field(0)->set_number(2); }),
              is_one_break);
  EXPECT_THAT(
      breaks_after([](auto& hello) {
        hello.mutable_field(0)->set_type(google::protobuf::FieldDescriptorProto::TYPE_SINT32);
      }),
      is_one_break);
  EXPECT_THAT(breaks_after([](auto& hello) { hello.add_field()->set_name("more"); }),
              testing::IsEmpty());
}

}  // namespace
}  // namespace warren::service
