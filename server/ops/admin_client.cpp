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

constexpr timeval reply_timeout{.tv_sec = 120};

class AdminConnection {
 public:
  explicit AdminConnection(const std::filesystem::path& folder) {
    if (::access(store::admin_socket_in(folder).c_str(), W_OK) != 0) return;
    const OpenFile directory(folder, O_PATH | O_DIRECTORY);
    sockaddr_un address{.sun_family = AF_UNIX};
    admin_socket_path(directory).copy(address.sun_path, sizeof address.sun_path - 1);
    is_open_ = ::connect(socket_, reinterpret_cast<const sockaddr*>(&address), sizeof address) == 0;
  }
  AdminConnection(const AdminConnection&) = delete;
  AdminConnection& operator=(const AdminConnection&) = delete;
  ~AdminConnection() { ::close(socket_); }

  [[nodiscard]] bool is_open() const { return is_open_; }

  // Returns the reply's frame, or an empty string if no reply comes.
  [[nodiscard]] std::string send_and_wait(const v1::AdminRequest& request) const {
    timeval timeout = reply_timeout;
    timeout.tv_sec += request.drain();
    if (request.has_update_mods()) timeout = {};  // No limit: it may open every world.
    ::setsockopt(socket_, SOL_SOCKET, SO_RCVTIMEO, &timeout, sizeof timeout);
    if (!request.SerializeToFileDescriptor(socket_)) return "";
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
                                            const v1::AdminRequest& request) {
  if (request.ByteSizeLong() >= max_admin_request_bytes)
    throw UsageError("that is more than one command can carry. Give fewer names at a time.");
  const AdminConnection connection(folder);
  if (!connection.is_open()) {
    throw std::runtime_error(
        fmt::format("no server of yours is running on {}. Run this as the server's user, with the "
                    "same --config or --data.",
                    folder.string()));
  }
  const wire::Frame frame = std::make_shared<std::string>(connection.send_and_wait(request));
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
