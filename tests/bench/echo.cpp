// warren-echo: a bare Asio TLS echo server on loopback, with one thread. warren-bench reports it as
// the "floor", the least that any server could cost.
#include <array>
#include <iostream>
#include <utility>

#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/ssl/stream.hpp>
#include <boost/asio/write.hpp>

#include "core/files.hpp"
#include "transport/tls.hpp"

namespace warren {
namespace {

namespace asio = boost::asio;
using asio::ip::tcp;
using boost::system::error_code;

class Echo : public std::enable_shared_from_this<Echo> {
 public:
  Echo(tcp::socket socket, asio::ssl::context& tls) : stream_(std::move(socket), tls) {
    stream_.next_layer().set_option(tcp::no_delay(true));
  }

  void start() { stream_.async_handshake(asio::ssl::stream_base::server, then_read()); }

 private:
  struct ThenRead {
    std::shared_ptr<Echo> self;
    void operator()(const error_code& error, std::size_t /*bytes*/ = 0) const {
      if (!error) self->read();
    }
  };

  ThenRead then_read() { return {shared_from_this()}; }

  void read() {
    stream_.async_read_some(asio::buffer(bytes_), [self = shared_from_this()](
                                                      const error_code& error, std::size_t size) {
      if (!error)
        asio::async_write(self->stream_, asio::buffer(self->bytes_, size), self->then_read());
    });
  }

  asio::ssl::stream<tcp::socket> stream_;
  std::array<char, 1'024> bytes_{};
};

void accept(tcp::acceptor& acceptor, asio::ssl::context& tls) {
  acceptor.async_accept([&](const error_code& error, tcp::socket socket) {
    if (!error) std::make_shared<Echo>(std::move(socket), tls)->start();
    accept(acceptor, tls);
  });
}

void serve() {
  raise_open_file_limit();
  const transport::TlsContext shared =
      transport::server_tls(xdg_folder("XDG_DATA_HOME", ".local/share") / "echo.pem");
  SSL_CTX_up_ref(shared.get());
  asio::ssl::context tls(shared.get());
  asio::io_context io(1);
  tcp::acceptor acceptor(io, {asio::ip::address_v4::loopback(), 0});
  accept(acceptor, tls);
  std::cout << "listening on " << acceptor.local_endpoint() << '\n' << std::flush;
  io.run();
}

}  // namespace
}  // namespace warren

int main() {
  try {
    warren::serve();
  } catch (const std::exception& error) {
    std::cerr << "warren-echo: " << error.what() << '\n';
    return 1;
  }
}
