// How a world follows the host's renaming or deleting of an account, or marking it as a bot's.
#pragma once

#include "service/worlds/loaded_world.hpp"

namespace warren::service {

void follow_account_change(LoadedWorld& world, JournalWriter& journal, const AccountChange& change);

}  // namespace warren::service
