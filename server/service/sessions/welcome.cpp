#include "service/sessions/welcome.hpp"

#include "service/base/quests.hpp"
#include "service/base/rulesets.hpp"

namespace warren::service {
namespace {

void write_club(const settings::Settings& settings, v1::Welcome& welcome) {
  welcome.set_server_name(settings.server_name.get());
  welcome.set_message_of_the_day(settings.message_of_the_day.get());
  welcome.set_how_to_join(settings.how_to_join.get());
  welcome.set_is_for_members(settings.members_only.get());
  const settings::Registration registration = settings.registration;
  if (registration == settings::Registration::code) welcome.set_registration(v1::Welcome::CODE);
  if (registration == settings::Registration::closed) welcome.set_registration(v1::Welcome::CLOSED);
}

}  // namespace

wire::Frame welcome_reply(const ServerContext& context, const ConnectedClient& client,
                          const ConnectionInfo& connection) {
  v1::ServerMessage message;
  v1::Welcome& welcome = *message.mutable_welcome();
  welcome.set_protocol_version(wire::protocol_version);
  welcome.set_server_version(WARREN_VERSION);
  welcome.set_heartbeat_ms(
      static_cast<std::uint32_t>(std::chrono::milliseconds(context.settings.heartbeat).count()));
  welcome.set_commands_per_second(context.settings.commands_per_second);
  if (const auto& address = context.settings.public_address)
    welcome.set_public_address(to_string(*address));
  if (const auto& address = context.settings.ssh_address)
    welcome.set_ssh_address(to_string(*address));
  welcome.set_proof(client.proxy().proof);
  welcome.set_page_url(connection.page_url);
  welcome.set_game_address(connection.game_address);
  welcome.set_identity(connection.identity);
  write_club(context.settings, welcome);
  // The shape of the host's network is nobody else's business. With a public_address, invites do
  // not need it, and a client that seems to be on loopback may have come through a tunnel.
  if (context.own_address && !context.settings.public_address && is_loopback({client.address()}) &&
      !connection.is_forwarded)
    welcome.set_own_address(to_string(*context.own_address));
  const game::Content& content = context.rulesets.current().content;
  for (const bool defaults : {true, false}) {
    for (const auto& [key, role] : content.roles) {
      if ((&role == &content.default_role()) != defaults) continue;
      welcome.add_roles(key);
      welcome.add_role_descriptions(role.about);
      welcome.add_role_icons(role.icon);
    }
  }
  write_quests(content, *welcome.mutable_quests());
  write_challenges(content, *welcome.mutable_challenges());
  return wire::encode_frame(message);
}

}  // namespace warren::service
