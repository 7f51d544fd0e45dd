// All that a screen knows of the network.
#pragma once

#include <string>

#include "warren/v1/wire.pb.h"

namespace warren {

class Sender {
 public:
  virtual ~Sender() = default;
  [[nodiscard]] virtual bool is_connected() const = 0;
  // The latest that the server has sent.
  [[nodiscard]] virtual const v1::Welcome& welcome() const = 0;
  // Whatever is sent while there is no connection is lost.
  virtual void send(const v1::ClientMessage& message) = 0;
  virtual void sign_in(const std::string& name) = 0;

  void ask_for_games() {
    v1::ClientMessage message;
    message.mutable_list_games();
    send(message);
  }
};

}  // namespace warren
