// A guest's connection with no socket, through which the web page asks what any client could. So
// it meets the same checks and limits. Its methods may be called from anywhere.
#pragma once

#include <deque>
#include <functional>
#include <memory>
#include <optional>

#include "service/sessions/session.hpp"

#include "service/accounts/account_service.hpp"
#include "service/lobby/lobby.hpp"

namespace warren {

class Insider : public Outbox, public std::enable_shared_from_this<Insider> {
 public:
  // It is called from anywhere, with a Welcome first. After a Goodbye there is no more to come.
  using Hear = std::function<void(const Frame&)>;

  // It lasts until it has hung up.
  [[nodiscard]] static std::shared_ptr<Insider> connect(Lobby& lobby, Accounts& accounts,
                                                        const std::string& address, Hear hear);
  Insider(const Host& host, Hear hear)
      : host_(host), strand_(host.machine.make_strand()), hear_(std::move(hear)) {}

  // It keeps to the pace that the server allows.
  void say(v1::ClientMessage message);
  void hang_up();

  void send(Frame frame) override { hear_(frame); }
  void close(std::string /*reason*/) override { hang_up(); }

 private:
  void hand_over_next();

  const Host& host_;
  std::shared_ptr<Strand> strand_;
  Hear hear_;
  std::optional<Session> session_;
  std::deque<v1::ClientMessage> waiting_;
  Allowance pace_;
  bool is_busy_ = false;
  bool has_hung_up_ = false;
};

}  // namespace warren
