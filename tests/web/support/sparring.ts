// A mod with the quest "sparring": one level, and one foe whom nobody beats and who harms nobody
// much. So a fight lasts as long as a test needs, and raises no alarm once it has begun.
export const sparring = `
[species.sparrer]
name = "the Sparrer"
glyph = "s"
rank = 1
share = 0
level = 1
hit_points = 900
armour_class = 10
attacks = ["1d1"]
experience = 1
traits = ["boss", "fearless"]

[region.ring]
name = "the Ring"
boss = "sparrer"

[quest.sparring]
name = "Sparring"
says = "Spar."
goal = "take"
small = true
stages = ["ring 1"]
monsters = 0
wanderers = 0
extra_hp = 500
no_pets = true

[remove]
room = ["*"]
trap = ["*"]
`;
