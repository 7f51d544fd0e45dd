#include "ops/logging.hpp"

#include <fmt/chrono.h>
#include <google/protobuf/util/json_util.h>
#include <spdlog/pattern_formatter.h>
#include <spdlog/sinks/stdout_color_sinks.h>
#include <spdlog/spdlog.h>

#include "core/text.hpp"
#include "service/base/log_scope.hpp"
#include "warren/v1/hosting.pb.h"

namespace warren::ops {
namespace {

using Message = spdlog::details::log_msg;

// Returns the id in hexadecimal, or an empty string for no world.
std::string text_of(store::WorldId world) {
  return world == store::WorldId{} ? "" : fmt::format("{:016x}", static_cast<std::uint64_t>(world));
}

std::string payload_of(const Message& message) {
  return printable({message.payload.data(), message.payload.size()});
}

std::string as_text(const Message& message) {
  const auto [world, connection] = service::LogScope::current();
  std::string text = payload_of(message);
  if (world != store::WorldId{}) text += " world=" + text_of(world);
  if (connection != 0) text += fmt::format(" connection={}", connection);
  return text;
}

std::string as_json(const Message& message) {
  const std::int64_t milliseconds = to_unix_ms(message.time);
  v1::LogRecord record;
  record.set_time(
      fmt::format("{:%FT%T}.{:03}Z", fmt::gmtime(milliseconds / 1'000), milliseconds % 1'000));
  record.set_level(spdlog::level::to_string_view(message.level).data());
  record.set_message(payload_of(message));
  record.set_world(text_of(service::LogScope::current().world));
  record.set_connection(service::LogScope::current().connection);
  std::string json;
  return google::protobuf::util::MessageToJsonString(record, &json).ok() ? json : "{}";
}

// Expands the flag %* in an spdlog pattern to the message and its ids.
class BodyFormatter : public spdlog::custom_flag_formatter {
 public:
  explicit BodyFormatter(settings::LogFormat format) : format_(format) {}

  void format(const Message& message, const std::tm& /*time*/,
              spdlog::memory_buf_t& line) override {
    line.append(format_ == settings::LogFormat::json ? as_json(message) : as_text(message));
  }
  [[nodiscard]] std::unique_ptr<custom_flag_formatter> clone() const override {
    return std::make_unique<BodyFormatter>(format_);
  }

 private:
  settings::LogFormat format_;
};

}  // namespace

void start_logging(settings::LogFormat format) {
  auto formatter = std::make_unique<spdlog::pattern_formatter>();
  formatter->add_flag<BodyFormatter>('*', format)
      .set_pattern(format == settings::LogFormat::json ? "%*" : "%Y-%m-%d %H:%M:%S.%e %^%l%$ %*");
  spdlog::set_default_logger(spdlog::stderr_color_mt("warren"));
  spdlog::set_formatter(std::move(formatter));
}

}  // namespace warren::ops
