#include "ops/admin_client.hpp"

#include <array>
#include <system_error>

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>

#include "core/errors.hpp"
#include "store/data_folder.hpp"
#include "warren/v1/wire.pb.h"
#include "wire/frames.hpp"

namespace warren::ops {
namespace {

constexpr timeval patience{.tv_sec = 120};

class Line {
 public:
  explicit Line(const std::filesystem::path& folder) {
    if (::access(store::admin_socket_in(folder).c_str(), W_OK) != 0) return;
    const OpenFile held(folder, O_PATH | O_DIRECTORY);
    sockaddr_un address{.sun_family = AF_UNIX};
    admin_socket_path(held).copy(address.sun_path, sizeof address.sun_path - 1);
    is_open_ = ::connect(socket_, reinterpret_cast<const sockaddr*>(&address), sizeof address) == 0;
  }
  Line(const Line&) = delete;
  Line& operator=(const Line&) = delete;
  ~Line() { ::close(socket_); }

  [[nodiscard]] bool is_open() const { return is_open_; }

  // Empty if no reply comes.
  [[nodiscard]] std::string ask(const v1::AdminRequest& order) const {
    timeval wait = patience;
    wait.tv_sec += order.drain();
    if (order.has_update_mods()) wait = {};  // No limit, since it may open every world.
    ::setsockopt(socket_, SOL_SOCKET, SO_RCVTIMEO, &wait, sizeof wait);
    if (!order.SerializeToFileDescriptor(socket_)) return "";
    ::shutdown(socket_, SHUT_WR);
    std::string reply;
    std::array<char, 4'096> chunk{};
    for (ssize_t size = 0; (size = ::read(socket_, chunk.data(), chunk.size())) > 0;)
      reply.append(chunk.data(), size);
    return reply;
  }

 private:
  int socket_ = ::socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0);
  bool is_open_ = false;
};

}  // namespace

std::string admin_socket_path(const OpenFile& folder) {
  return store::admin_socket_in(fmt::format("/proc/self/fd/{}", folder.descriptor()));
}

std::vector<std::string> send_admin_request(const std::filesystem::path& folder,
                                            const v1::AdminRequest& order) {
  const Line line(folder);
  if (!line.is_open()) {
    throw std::runtime_error(
        fmt::format("no server of yours is running on {}. Run this as the server's user, with the "
                    "same --config or --data.",
                    folder.string()));
  }
  const wire::Frame frame = std::make_shared<std::string>(line.ask(order));
  if (frame->empty())
    throw std::runtime_error("the server gave no reply. Its log says whether it obeyed.");
  v1::ServerMessage reply;
  wire::decode_frame(frame, reply);
  if (reply.has_summary()) return {reply.summary().lines().begin(), reply.summary().lines().end()};
  if (reply.has_goodbye()) throw std::runtime_error(reply.goodbye().text());
  if (reply.refusal().reason() == v1::Refusal::BAD_REQUEST)
    throw UsageError(reply.refusal().text());
  throw std::runtime_error(reply.refusal().text());
}

}  // namespace warren::ops
