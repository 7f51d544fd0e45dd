#include "game/text/phrases.hpp"

namespace warren::game {
namespace {

Phrase spoken(Phrase phrase) {
  phrase.is_spoken = true;
  return phrase;
}

}  // namespace

Phrase phrase_for(Fact fact) {
  using enum Fact;
  switch (fact) {
    case woke: return {"{who} [wake|wakes]."};
    case swapped: return {"{who} [trade|trades] places with {whom}."};
    case followed: return {"{who} [come|comes] after {whom}."};
    case staggered: return {"You reel, and get nowhere."};
    case struggled: return {"You tug and twist, but are still caught."};
    case struck_air: return {"{who} [swing|swings] at the air near {whom}."};
    case struck_nothing: return {"Your blow meets nothing."};
    case climbed_ashore: return {"{who} [splash|splashes] down and [scramble|scrambles] ashore."};
    case strained: return {"Your load is wearing you down."};
    case teleported: return {"{who} [are|is] suddenly somewhere else."};
    case shuddered: return {"Something tugs at {who}, and lets go."};

    case entered_region: return {"You enter {what}"};
    case entered_set_piece: return {"{what}"};
    case filled_gap: return {"{what} drops in, and fills the gap."};
    case would_not_budge: return {"It will not go that way."};
    case wrong_order: return {"Something clicks, and all is as it was."};
    case paid_price: return {"{who} [give|gives] up {what}."};
    case squeezed_out: return {"{who} [find|finds] a crack, and [squeeze|squeezes] out."};
    case caught_ledge: return {"{who} [grab|grabs] the edge, and [climb|climbs] up."};
    case items_burnt: return {"The fire takes {what}."};
    case conducted: return {"The water carries the shock to {who}."};
    case crushed: return {"{who} [are|is] caught by {what}!"};
    case covered: return {"{whose} shield covers {whom}."};
    case called_up: return {"{what} answers {whose} call."};
    case unsealed: return {"With {who} dead, the way down is open."};
    case won_relic: return {"{who} [take|takes] {what}, and it blazes with light!"};
    case found_lock: return {"The door is locked. Walk into it again to force it."};
    case picked_lock: return {"{who} [pick|picks] the lock."};
    case forced_door: return {"The door splinters under {whose} shoulder!"};
    case door_held: return {"{who} [slam|slams] into the door. It holds."};
    case door_jammed: return {"Something is in the way of the door."};
    case found_door: return {"{who} [find|finds] a secret door."};
    case found_trap: return {"{who} [spot|spots] {what}."};
    case dodged: return {"{who} [duck|ducks] in time."};
    case fountain_dried: return {"The fountain gurgles and runs dry."};
    case engraved: return {"{who} [write|writes] \"{what}\" in the dust."};
    case smudged: return {"Your finger slips. The dust reads \"{what}\"."};
    case wiped: return {"You smooth the dust over."};
    case read_engraving: return {"The dust here reads \"{what}\"."};
    case engraving_faded: return {"The word at your feet is scuffed away!"};
    case dug: return {"Rock crumbles away in front of {who}."};
    case laid_trap: return {"{who} [set|sets] {what}."};

    case stood_on: return {"At your feet: {what}."};
    case picked_up: return {"You take {what}."};
    case left_some: return {"You leave the rest. {what}"};
    case took_relic: return {"{who} [take|takes] {what}! Now for the long climb home."};
    case crumbled: return {"{who} [reach|reaches] for {what}, and it falls to dust."};
    case dropped: return {"{who} [drop|drops] {what}."};
    case gave: return {"{who} [hand|hands] {whom} {what}."};
    case wielded: return {"You wield {what}."};
    case put_on: return {"You put on {what}."};
    case put_away: return {"You put away your {what}."};
    case took_off: return {"You take off your {what}."};
    case item_stuck: return {"It clings to you, and will not come off!"};
    case learnt: return {"{who} [learn|learns] that {what}."};
    case called: return {"You now have {what}."};
    case rotted: return {"Something in your pack has rotted away."};
    case merged: return {"You put like with like, and now have {what}."};
    case load_changed: return {"You are now {what}."};

    case drank: return {"{who} [drink|drinks] {what}."};
    case read: return {"{who} [read|reads] {what}."};
    case ate: return {"{who} [eat|eats] {what}."};
    case zapped: return {"{who} [zap|zaps] {their} {what}."};
    case applied: return {"{who} [use|uses] {their} {what}."};
    case threw: return {"{who} [throw|throws] {what}."};
    case splashed: return {"{whose} {what} bursts over {whom}."};
    case shattered: return {"{whose} {what} smashes on the ground."};
    case must_choose: return {"It is not spent. Use it again, and choose what it acts on."};
    case fizzled: return {"It sputters and dies: it is cursed."};
    case ran_out: return {"It has no charge left."};
    case nothing_happened: return {"You notice no effect."};
    case struck_by_ray: return {"A ray strikes you."};
    case reflected: return {"It glances off {who}."};

    case corroded: return {"Acid eats into {who}."};
    case shocked: return {"Lightning jolts {who}."};
    case chilled: return {"Frost bites into {who}."};
    case burnt: return {"Fire sears {who}."};
    case hurt: return {"{who} [reel|reels] in pain."};
    case unharmed: return {"{who} [shrug|shrugs] it off."};
    case healed: return {"{whose} wounds close."};
    case refreshed: return {"{whose} head clears."};
    case weakened: return {"Poison saps {whose} strength."};
    case strengthened: return {"New strength floods {whose} limbs."};
    case restored: return {"{whose} strength is all that it ever was."};
    case gained_level: return {"{who} [reach|reaches] experience level {what}."};
    case lost_level: return {"A cold touch drains {whose} life away!"};
    case life_saved: return {"{whose} {what} blazes and is gone, and death passes by!"};
    case hungry: return {"Your stomach growls."};
    case weak: return {"Hunger makes your knees shake."};
    case starving: return {"You are starving, and may faint at any time!"};
    case fed: return {"That takes the edge off your hunger."};
    case bad_meat: return {"The meat is bad!"};
    case froze: return {"{who} [are|is] frozen stiff!"};
    case fell_asleep: return {"{who} [sink|sinks] into sleep."};
    case fainted: return {"{who} [faint|faints]!"};
    case came_to: return {"{who} can move again."};
    case backstabbed: return {"{who} [catch|catches] {whom} off guard."};

    case may_pick_talent: return {"You may pick a talent, now or later."};
    case picked_talent: return {"{who} [learn|learns] {what}."};
    case blocked: return {"Something is in the way."};
    case traded_places: return {"{who} [change|changes] places with {whom}."};
    case hauled: return {"{who} [haul|hauls] {whom} close."};
    case slammed: return {"{who} [are|is] slammed!"};
    case seared: return {"Light sears {who}."};
    case mended: return {"{whose} wounds close."};
    case spread_to: return {"It spreads to {who}!"};
    case quickened: return {"You gain a move."};
    case clung_to_life: return {"{who} [refuse|refuses] to fall!"};
    case altar_showed: return {"The altar's glow shows {what}."};
    case altar_showed_nothing: return {"The altar's glow shows no new curse in your pack."};
    case offered: return {"{who} [offer|offers] {what}, which is gone in a flash."};
    case offering_accepted: return {"Your next prayer will be heard sooner."};
    case dipped: return {"{who} [coat|coats] {their} {what} with the potion."};
    case coating_wore_off: return {"The coating has worn off your {what}."};
    case prayed: return {"{who} [pray|prays]."};
    case prayer_answered: return {"A warm light falls on {who}, and puts things right."};
    case prayer_needless: return {"You are heard, but were in no real need."};
    case prayer_too_soon: return {"Silence. You have asked too soon, and must wait anew."};
    case prayer_ready: return {"You feel that a prayer would now be heard."};
    case prayer_ready_but_unwelcome:
      return {"You have waited long enough to pray, but your god is still turned away."};

    case enchanted: return {"A silver sheen runs over {whose} {what}."};
    case disenchanted: return {"A grey film creeps over {whose} {what}."};
    case rusted: return {"Rust eats into {whose} {what}!"};
    case uncursed: return {"Every curse on your belongings lifts."};
    case blessed: return {"A golden light settles on {whose} {what}."};
    case recharged: return {"New power hums in {whose} {what}."};
    case stole: return {"{who} [snatch|snatches] {what} from {whom}!"};

    case lit_up: return {"Light spreads out around {who}."};
    case mapped: return {"{who} [see|sees] the whole level laid out."};
    case sensed: return {"{who} [sense|senses] {what} on this level."};

    case summoned: return {"Out of nowhere, {what} appears beside {who}!"};
    case aggravated: return {"A shriek echoes through the level, from near {who}."};
    case exterminated: return {"{who} [wipe|wipes] out every {what}."};
    case transformed: return {"{who} [melt|melts] into {what}!"};
    case revived: return {"{who} [rise|rises] from the dead!"};
    case drained_life: return {"{whose} life pours out at the foes around."};
    case tamed: return {"{who} [take|takes] a liking to {whom}."};
    case leashed: return {"{who} [put|puts] {whom} on the leash."};
    case unleashed: return {"{who} [let|lets] {whom} off the leash."};
    case leash_tugged: return {"You haul {whom} along."};
    case leash_slipped: return {"{whom} slips {whose} leash."};

    case unmasked: return {"That was no {what}, but {who}!"};
    case came_out: return {"{who} [come|comes] out of hiding!"};
    case slipped_under: return {"{who} [slip|slips] under {what}."};
    case dug_out: return {"The earth heaves, and {who} [claw|claws] {their} way out!"};
    case rose_again: return {"{who} [fall|falls], and [rise|rises] again as {what}!"};
    case grew_up: return {"{who} [grow|grows] into {what}."};
    case split: return {"{who} [split|splits] in two!"};
    case doubled:
      return {"{who} [flicker|flickers], and something else steps out of {their} shadow."};
    case tail_cut: return {"{who} [cut|cuts] a piece off {whom}."};

    case got_bearings: return {"{who} [look|looks] about, to get {their} bearings."};
    case stirred: return {"{who} [stir|stirs], and [wait|waits] no longer."};
    case breathed: return {"{who} [fill|fills] {their} lungs, and [breathe|breathes] at {whom}!"};
    case spat: return {"{who} [let|lets] fly at {whom}!"};
    case gazed: return {"{who} [fix|fixes] {their} eyes on {whom}."};
    case cast_at: return {"{who} [hurl|hurls] a spell at {whom}."};
    case cast: return {"{who} [mutter|mutters] a spell."};
    case burst: return {"{who} [burst|bursts]!"};
    case defied_ward: return {"{who} [pay|pays] the word in the dust no heed."};
    case struck_back: return {"{who} [strike|strikes] back."};
    case took: return {"{who} [pick|picks] up {what}."};
    case drew: return {"{who} [take|takes] {what} in {their} hand."};
    case welded: return {"It grows fast to {whose} hand."};
    case donned: return {"{who} [pull|pulls] on {what}."};
    case tunnelled: return {"{who} [break|breaks] through the rock."};
    case blinked: return {"{who} [blink|blinks] to another spot."};
    case vanished: return {"{who} [vanish|vanishes]."};
    case appeared: return {"{who} [appear|appears]."};
    case avoided_trap: return {"{who} [know|knows] better than to spring {what}."};
    case tore_trap: return {"{who} [make|makes] short work of {what}."};
    case drowned: return {"{who} [thrash|thrashes] in the water, and [go|goes] under."};
    case scorched: return {"{who} [sink|sinks] into the lava."};
    case shoved: return {"{who} [are|is] knocked back."};
    case petrified: return {"{whose} flesh turns grey and hard!"};
    case disintegrated: return {"{whose} {what} blows away as dust!"};
    case hexed: return {"A chill settles on {whose} belongings."};
    case haunted: return {"You feel that you are being watched."};
    case nemesis_returned: return {"A voice says, \"Did you think that was the end of me?\""};

    case gripped: return {"{who} [take|takes] hold of {whom}!"};
    case squeezed: return {"{who} [tighten|tightens] {their} grip on {whom}."};
    case swallowed: return {"{who} [swallow|swallows] {whom} whole!"};
    case digested: return {"{who} [churn|churns] around {whom}."};
    case let_go: return {"{who} [let|lets] {whom} go."};
    case pulled_free: return {"{who} [tear|tears] free of {whom}."};

    case pet_hungry: return {"{who} [whine|whines] for food."};
    case pet_starving: return {"{who} [are|is] wasting away with hunger!"};
    case pet_hurt: return {"{who} [cringe|cringes] from {whom}."};
    case went_wild: return {"{who} [are|is] tame no longer."};
    case leash_choked: return {"{whose} leash chokes {whom}!"};
    case pet_stayed: return {"You leave your {what}."};
    case pet_answered: return {"{who} [look|looks] at you {what}."};

    case bumped: return {"You bump into somebody."};
    case angered: return spoken({"{who} [turn|turns] on {whom}!", "You hear a cry of anger."});
    case appeased: return spoken({"{who} [make|makes] peace with {whom}."});
    case unchivalrous: return {"There is no honour in striking one who cannot strike back."};
    case sinned: return {"Your conscience pricks you."};
    case in_disgrace: return {"Your god has turned away from you."};
    case in_grace: return {"You are in your god's good graces again."};
    case prayer_spurned: return {"Your god will not hear one who has done as you have."};
    case minion_sent: return {"The air splits, and {who} [step|steps] through it towards {whom}."};
    case ignored: return spoken({"{who} [have|has] nothing to say to you."});
    case unheard: return {"Nobody answers."};
    case entered_shop: return {"A bell jingles. What you pick up here goes on your bill."};
    case entered_unattended_shop:
      return {"The shopkeeper is away. What you pick up here still goes on your bill."};
    case entered_abandoned_shop: return {"Nobody is minding this shop."};
    case entered_temple: return {"This is a temple of the {what} god."};
    case entered_zoo: return {"It smells of straw and of sleeping animals."};
    case entered_graveyard: return {"The ground here has been dug, and not always from above."};
    case entered_vault: return {"You are in a vault. Somebody checks it every so often."};
    case found_altar: return {"There is an altar of the {what} god here."};
    case billed: return {"That puts {what} gold on your bill."};
    case took_on_debt: return {"{who} now [owe|owes] for {what}, in place of {whom}."};
    case quoted_bill: return spoken({"{who} says, \"Your bill stands at {what} gold.\""});
    case paid: return spoken({"{who} [pay|pays] {whom} {what} gold."});
    case sold: return {"{who} [sell|sells] {what}."};
    case accused:
      return spoken({"{who} [shout|shouts] after {whom}, \"Thief! You owe me {what} gold!\""});
    case asked_for_alms:
      return spoken({"{who} says, \"For {what} gold, I will ask that blows be turned from you.\""});
    case protected_by_prayer: return {"A ward settles around {who}, like a second skin."};
    case thanked: return spoken({"{who} [thank|thanks] {whom} for the gift."});
    case guard_came:
      return {"A stone swings out of the wall, and {who} [step|steps] into the gap."};
    case guard_asked:
      return spoken({"{who} says, \"Your name? And every coin on you is the vault's. Pay up.\""});
    case guard_warned: return spoken({"{who} says, \"I will not ask again. Pay.\""});
    case guard_impatient: return spoken({"{who} says, \"Speak up.\""});
    case guard_doubted: return spoken({"{who} says, \"That name is not on my list.\""});
    case guard_fooled: return spoken({"{who} says, \"The owner! I beg your pardon.\""});
    case guard_beckoned: return spoken({"{who} says, \"Keep close behind me.\""});
    case guard_left: return {"{who} [step|steps] into the rock, and [are|is] gone."};

    case returned: return {"{who} [are|is] back."};
    case relinquished:
      return {"{who} [were|was] away too long. The Amulet now lies on level {what}."};
    case rejoined: return {"{who} [catch|catches] up with the party."};
    case went_down: return {"{who} [are|is] struck down by {what}!"};
    case raising: return {"{who} [tend|tends] to {whom}."};
    case raised: return {"{who} [help|helps] {whom} up!"};
    case came_back_to_life: return {"{who} [come|comes] back to life!"};
    case waits_to_enter: return {"{who} will enter once the party has moved on."};
    case entered_play: return {"{who} [enter|enters] the dungeon."};
    case toll_rose: return {"{who} will be back, but new monsters are now {what}% stronger."};
    case made_offer: return {"{who} [offer|offers] {whom} {what}."};
    case withdrew_offer: return {"{who} [withdraw|withdraws] an offer to {whom}."};
    case accepted: return {"{who} [take|takes] {what} from {whom}."};
    case suspended: return {"{who} [are|is] removed from the party."};
    case reinstated: return {"{who} may come back to the party."};
  }
  return {};
}

TraitPhrases phrases_for(Trait trait) {
  switch (trait) {
    case Trait::blind: return {"blind", "Darkness covers {whose} eyes.", "{who} can see again."};
    case Trait::bleeding: return {"bleeding", "{who} [start|starts] to bleed."};
    case Trait::brittle: return {"brittle", "{whose} defences crack."};
    case Trait::burning: return {"burning", "{who} [catch|catches] fire!"};
    case Trait::dazed: return {"dazed", "{who} [are|is] dazed."};
    case Trait::empowered: return {"empowered", "Power fills {who}."};
    case Trait::enfeebled: return {"enfeebled", "{who} [are|is] enfeebled."};
    case Trait::free_action: return {.adjective = "thawed"};
    case Trait::frozen: return {.adjective = "frozen"};
    case Trait::oiled: return {"oiled", "Oil covers {who}."};
    case Trait::pinned: return {"pinned", "{who} [are|is] pinned to the spot."};
    case Trait::reeling: return {"reeling", "{who} [reel|reels]."};
    case Trait::shielded: return {"shielded", "{who} [are|is] shielded."};
    case Trait::taunted: return {"taunted", "{who} [rise|rises] to the challenge."};
    case Trait::undying: return {"undying", "Death cannot touch {who} for now."};
    case Trait::wet: return {"wet", "{who} [are|is] soaked."};
    case Trait::cancelled: return {"cancelled", "The magic drains out of {who}."};
    case Trait::confused:
      return {"confused", "{whose} head starts to spin.", "{whose} head stops spinning."};
    case Trait::confusing_touch:
      return {"glowing", "{whose} hands glimmer.", "The glimmer leaves {whose} hands."};
    case Trait::displaced: return {"displaced", "{whose} outline slides to one side."};
    case Trait::fast: return {"fast", "{who} [pick|picks] up speed.", "{who} [lose|loses] speed."};
    case Trait::fleeing:
      return {"fleeing", "{who} [turn|turns] tail.", "{who} [find|finds] fresh courage."};
    case Trait::flies:
      return {"floating", "{who} [drift|drifts] up off the floor.",
              "{who} [sink|sinks] back down."};
    case Trait::held: return {"held", "{who} [stop|stops] dead.", "{who} [jerk|jerks] free."};
    case Trait::invisible:
      return {"invisible", "{who} [fade|fades] from sight.", "{who} [fade|fades] back into sight."};
    case Trait::marked: return {.adjective = "marked"};
    case Trait::sees_invisible: return {"", "{whose} eyes tingle.", "{whose} eyes stop tingling."};
    case Trait::senses_monsters:
      return {"sensing", "{who} [feel|feels] the minds of monsters.",
              "The minds fade from {whose} sense."};
    case Trait::slowed:
      return {"slow", "{who} [slow|slows] down.", "{who} [speed|speeds] up again."};
    case Trait::stunned: return {"stunned", "{who} [are|is] stunned.", "{who} [steady|steadies]."};
    case Trait::trapped: return {"trapped", "", "{who} [work|works] free."};
    case Trait::very_fast:
      return {"hasted", "The world slows down around {who}.", "The world catches up with {who}."};
    default: return {};
  }
}

std::string capitalised(std::string text) {
  if (!text.empty() && text[0] >= 'a' && text[0] <= 'z')
    text[0] = static_cast<char>(text[0] - 'a' + 'A');
  return text;
}

}  // namespace warren::game
