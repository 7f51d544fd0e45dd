#include "game/text/reasons.hpp"

namespace warren::game {

std::string describe(Refusal refusal) {
  using enum Refusal;
  switch (refusal) {
    case not_your_move: return "It is not your move.";
    case blocked: return "There is no way through there.";
    case diagonal_door: return "Doors are passed straight on, not at an angle.";
    case no_stairs_up: return "No stairs lead up from this square.";
    case no_stairs_down: return "No stairs lead down from this square.";
    case way_out_shut: return "The way out opens only for the Amulet.";
    case sealed: return "No way leads down from this level while its boss lives.";
    case bottomless: return "That chasm has no bottom.";
    case cannot_pay_price: return "You lack what it asks for. Look at it to see what that is.";
    case no_gods: return "In this game no god is listening.";
    case not_stepped_out: return "You have not stepped out.";
    case not_waiting: return "You are not waiting for anybody.";
    case unknown_role: return "There is no such role.";
    case game_over: return "The game is over.";
    case not_left_behind: return "You have not been left behind.";
    case deep_water: return "The water is too deep to wade.";
    case lava: return "That is molten rock.";
    case cannot_swap: return "You cannot trade places just there.";
    case overloaded: return "You cannot move under this load. Drop something.";
    case floating: return "You are floating, and cannot reach the floor.";
    case trapped: return "You are caught fast.";
    case no_open_door: return "There is no open door there.";
    case no_fountain: return "There is no fountain here.";
    case cannot_write_here: return "There is no dust here to write in.";
    case bad_writing: return "Write up to 24 columns of plain text.";
    case nothing_here: return "There is nothing here to pick up.";
    case no_such_item: return "There is no item with that letter.";
    case too_few: return "You do not have that many.";
    case pack_full: return "Your pack is full.";
    case too_heavy: return "That is more than you could carry.";
    case bound: return "That is part of a latecomer's kit, and serves nobody else.";
    case no_friend_there: return "No friend is standing there.";
    case friends_pack_full: return "Your friend's pack is full.";
    case friend_cannot_carry: return "Your friend would be the worse for carrying that.";
    case cursed: return "A curse holds your gear in place.";
    case cannot_equip: return "That cannot be wielded or worn.";
    case already_in_use: return "You are using that already.";
    case not_in_use: return "You are not using that.";
    case no_free_finger: return "You wear two rings already. Take one off first.";
    case cannot_use: return "That works by being carried, worn or wielded.";
    case blind: return "You cannot read while you are blind.";
    case too_full: return "You are too full to eat.";
    case empty: return "It has no charge left.";
    case needs_choice: return "It cannot act on that. Choose something else.";
    case nothing_to_fire: return "You have nothing that is made to be thrown or fired.";
    case held: return "You are held fast.";
    case swallowed: return "You have been swallowed, and can reach nothing outside.";
    case friend_swallowed: return "Your friend has been swallowed, and is out of your reach.";
    case in_the_way: return "They will not make way for you.";
    case unpaid:
      return "The shopkeeper bars the door. Pay, sell something, or put back what you took.";
    case unpaid_gift: return "Unpaid goods can be handed only to a friend inside their shop.";
    case keeper_unavailable: return "You have a bill, but no shopkeeper can take your money now.";
    case no_picks: return "The shopkeeper will not have a digging tool in the shop.";
    case friend_there: return "You will not strike a friend, or a friend's pet.";
    case nobody_to_pay: return "Nobody here is asking you for money.";
    case cannot_afford: return "You do not have that much gold.";
    case nobody_to_sell_to: return "There is no shopkeeper here who will deal with you.";
    case no_such_ability: return "You have no such ability to use.";
    case not_ready: return "It recovers as you fight or move on, but not as you rest.";
    case too_hurt: return "It would cost more hit points than you can spare.";
    case needs_aim: return "Aim that at a square other than your own.";
    case out_of_reach: return "That square is out of reach.";
    case no_foe_there: return "You know of no foe there.";
    case no_ally_there: return "Aim that at yourself, a friend or a pet.";
    case wrong_target: return "That foe is not in the condition that this needs.";
    case no_room_there: return "That needs a free square of ground, in sight.";
    case no_room_beside: return "There is no free square beside that foe.";
    case not_offered: return "That talent is not on offer.";
    case cannot_dip: return "Only a weapon can be dipped, and only in a potion.";
    case no_altar: return "There is no altar here.";
    case unfit_offering: return "An altar takes a fresh corpse, or an item of an unknown kind.";
    case is_down: return "You are down, and can only crawl.";
    case must_lie_still: return "You can crawl once for each turn of your nearest friend.";
    case is_out_of_play: return "You can only watch, talk and point until you are back in play.";
    case has_own_eyes: return "Only a hero who is waiting to come back sees through a friend.";
    case nobody_to_raise: return "No friend is down beside you.";
    case no_such_friend: return "No friend of that name is in play.";
    case friend_not_here: return "That friend is not standing on this level.";
    case no_such_offer: return "That is not on offer to you.";
    case too_little_gold: return "You do not have that much gold.";
    case suspended: return "That hero has been removed from the party.";
    case not_wanted: return "The shopkeeper has no use for that.";
  }
  return {};
}

std::string describe(Alarm alarm) {
  switch (alarm) {
    case Alarm::hostile_in_sight: return "a monster came into view";
    case Alarm::low_health: return "you are badly hurt";
    case Alarm::helpless: return "you could not move";
    case Alarm::ailing: return "something befell you";
    case Alarm::displaced: return "you were moved";
    case Alarm::friend_down: return "a friend went down";
    case Alarm::returned: return "you had stepped out";
  }
  return {};
}

}  // namespace warren::game
