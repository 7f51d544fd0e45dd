// Every message that a release had must still mean the same, in bytes and as JSON.
#include <map>

#include <fmt/core.h>
#include <gmock/gmock.h>
#include <google/protobuf/descriptor.pb.h>

#include "compatibility/fixtures.hpp"
#include "core/files.hpp"
#include "warren/v1/journal.pb.h"
#include "warren/v1/save.pb.h"

namespace warren {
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
        v1::Wishes::descriptor()}) {
    message->file()->CopyTo(set.add_file());
  }
  return set;
}

void add_enums(const std::string& scope, const auto& holder, Promises& promises) {
  for (const auto& type : holder.enum_type()) {
    for (const auto& value : type.value()) {
      promises[fmt::format("{}.{}.{}", scope, type.name(), value.name())] =
          std::to_string(value.number());
    }
  }
}

void add_message(const std::string& scope, const DescriptorProto& message, Promises& promises) {
  const std::string name = scope + '.' + message.name();
  for (auto field : message.field()) {
    const std::string group =
        field.has_oneof_index() ? message.oneof_decl(field.oneof_index()).name() : "";
    field.clear_oneof_index();
    promises[name + '.' + field.name()] = field.ShortDebugString() + ' ' + group;
  }
  add_enums(name, message, promises);
  for (const DescriptorProto& inner : message.nested_type()) add_message(name, inner, promises);
}

Promises promises_of(const FileDescriptorSet& set) {
  Promises promises;
  for (const auto& file : set.file()) {
    add_enums(file.package(), file, promises);
    for (const DescriptorProto& message : file.message_type())
      add_message(file.package(), message, promises);
  }
  return promises;
}

std::vector<std::string> breaks_between(const FileDescriptorSet& old,
                                        const FileDescriptorSet& now) {
  Promises kept = promises_of(now);
  std::vector<std::string> breaks;
  for (const auto& [name, promise] : promises_of(old)) {
    if (kept[name] != promise)
      breaks.push_back(fmt::format("{} was `{}`, and is `{}`", name, promise, kept[name]));
  }
  return breaks;
}

TEST(Compatibility, TheProtocolHasOnlyBeenAddedTo) {
  if (is_remaking_fixtures()) {
    write_private_file(unreleased_fixtures() / "descriptors.pb",
                       current_descriptors().SerializeAsString(), IfPresent::replace);
  }
  ASSERT_FALSE(fixture_folders().empty());
  for (const std::filesystem::path& folder : fixture_folders()) {
    FileDescriptorSet old;
    ASSERT_TRUE(old.ParseFromString(read_file(folder / "descriptors.pb").value()));
    EXPECT_THAT(breaks_between(old, current_descriptors()), testing::IsEmpty()) << folder;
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
}  // namespace warren
