comma = {", "}

## Screens

battle-title = { $encounter }, round { $round }
adventure-title = { $dungeon }, turn { $turn }
progress = {" "}Progress { $bar } { $progress }/{ $goal }   Reward { $reward }   Deck { $deck }   Discards { $discards }
party = Party
down = down
skips = loses a turn
debt = owes { $debt } { $pool }
on-floor = { $modifier }, on the floor at { $cells }
in-air = { $modifier }, in the air at { $cells }
here = Here:
exit = Exit
hidden = Hidden card
battle-card = { $happening }: { $encounter }
card-progress = Progress { $progress }
could-be = Could be:
discards = Discards:
stats = Stats
modifiers = Modifiers
meters = Luck meters (each fires on reaching 100)
skills = Skills
spent = Resolved in an earlier attempt
guild-title = { $campaign }, campaign turn { $turn }
result-title = { $name }: { $outcome }
party-members = Members { $members }/{ $size }
outings = Outings { $outings }
outings-left = Outings { $outings } (retires after { $left } more)
outings-done = Outings { $outings } (retires on coming home)
waiting = Waiting
makeup-title = { $dungeon }: make-up
makeup-figures = Progress needed { $goal }   Cards { $cards } ({ $hidden } hidden)   Earlier attempts { $attempts }
makeup-guard = The exit is guarded: { $encounter }
no-terrain = Anywhere
bag = Bag
items = Items
worn = { $slot }: { $item }
item-cost = { $item } { $cost } ({ $left } left)
uses-left = { $uses } left
intent = readies { $skill }
threat = { $skill }, from { $unit }, will reach { $cells }
order = Still to act
next-order = Next round
ordered = ordered: { $order }
reserves = In reserve:

## Maps

deployment-title = { $encounter }, before the battle
window = This is { $first } to { $last }, of a map that goes to { $end }. `map CELL` and `map all` show the rest.
tile-with = { $tile } ({ $traits })
tile-cost = costs { $cost }
tile-cost-varies = cost varies
tile-restricted = not for all
tile-blocks-sight = blocks sight
tile-cover = cover { $cover }
place = { $place }: { $cells }
place-goal = { $place }, the goal: { $cells }
place-guard = { $place }, to be guarded: { $cells }
place-deploy = { $place }, where the party starts: { $cells }
many-cells = { $count } cells, from { $first } to { $last }
on-cell = { $cell }: { $things }
faction = { $faction }
faction-enemy = { $faction } (enemies)
faction-ally = { $faction } (allies)
faction-neutral = { $faction } (neutral)
survey-danger = ! Cells that enemies threaten: { $count }
survey-threatens = ! Cells that { $unit } threatens: { $count }
survey-sight = + Cells that { $unit } sees: { $count }
survey-moves = * Cells that { $unit } can reach (? past a hazard): { $count }
menu-deployment = Before the battle, who starts somewhere else?
menu-deploy = Where does { $unit } start?
begin = Begin the battle
name-a-cell = Type the name of one of the { $count } marked cells, such as { $cell }.
hazard-sign = The way to a cell marked ? meets a hazard.
hazardous = { $cell } (hazard)
keys-deployment = u undo · sheet L1 · hint · auto · help
keys-cells = p CELL preview · b back · help
keys-map = map CELL · danger · danger R1 · sight L1 · moves L1
preview-which-cell = Add a marked cell's name after `p { $numbers }`.
title-tile = { $name } (tile)
usage-map = Name a cell of the map or a unit on it, as in `map b2` or `map L1`, or type `map all`.
usage-survey = Name one unit that is on the map, as in `sight L1`.
no-map = There is no map to ask that of here.
not-offered = { $name } is not among the choices.
cell-or-unit = { $name } is both a cell and a unit. In its place, type { $cell } for the cell, or { $unit } for the unit.

## Menus

menu-who = Who acts?
menu-orders = What does { $unit } do? ({ $pools })
menu-target = { $skill }: at what?
menu-further-target = { $order }: at what else? ({ $count } of up to { $most })
menu-replacement = Who takes the place of { $unit }?
menu-reaction = { $unit } can react. Which is it to be?
menu-reaction-to = { $unit } can react, with { $amount } at stake. Which is it to be?
menu-move = Where does { $unit } move?
menu-spent = Nobody can do any more this turn.
menu-watch = This battle fights itself.
menu-adventure = What next?
menu-member = Which member?
menu-arrange = Where does { $unit } start battles?
menu-over = The game is over.
menu-failed = The dungeon is not cleared, but it can be tried again.
menu-guild = What does the guild do?
menu-quests = Which quest? (`? N` shows its make-up)
menu-recruits = Hire whom? (`? N` shows stats and skills)
menu-upgrades = Which upgrade?
menu-form-party = Who joins or leaves the party?
menu-shop = Buy what? (`? N` shows what it does)
menu-sell = Sell one of what? (`? N` shows what it does)
menu-equipment = What does { $unit } put on or take off?
quests = Quests
recruits = Hire recruits
upgrades = Upgrades
form-party = Form the party
shop = Shop
sell = Sell
owned = { $offer } (have { $count })
equipment = Change equipment
put-on = Put on { $item }
take-off = Take off { $item }
replaces = { $slot }: in place of { $item }
fills = { $slot }: nothing is worn
empties = { $slot }: it goes into the bag
quest-open = { $quest } (open)
quest-locked = { $quest } (locked)
quest-cleared = { $quest } (cleared)
none-here = There is nothing to choose from.
deal-with-it-first = The party must first deal with what is here.
nobody-to-arrange = There is nobody to move.
retry-note = The party is rested, and the cards are dealt anew.
move = Move
nothing-to-do = can do no more
pick = Take “{ $card }”
face = Face “{ $card }”
stop-for = First stop for “{ $card }”, here
use-skill = Use a skill
arrange = Rearrange the party
keys-battle = e end turn · p N preview · ? N describe · u undo · hint · auto · help
keys-declared = e pass · p N odds · ? N describe · u take an order back · hint · auto · help
keys-question = p N preview · ? N describe · sheet L1 · u undo · hint · auto · help
keys-automatic = Enter next turn · auto to the end · help
keys-adventure = p N preview · ? N describe · c cards · m make-up · u undo · hint · auto · help
keys-step = p N preview · ? N describe · b back · help
keys-guild = ? N describe · sheet L1 · u undo · hint · auto · save FILE · help
keys-homebound = p N preview · m make-up · save FILE · help
keys-over = u undo · load FILE · quit

## Answers

confirm-concede = Give up the battle and lose? (y/n)
confirm-retreat = Leave the dungeon with part of the reward? (y/n)
confirm-leave = Move on and leave “{ $happening }” unused? (y/n)
confirm-give-up = Give up the whole campaign and lose? (y/n)
confirm-set-out = Set out for { $dungeon }? (y/n)
confirm-first-outing = Set out for { $dungeon }? The party's members cannot be changed afterwards. (y/n)
preview-title = Preview: { $command }
preview-homecoming = Then, on coming home:
preview-which = Add one of these numbers, as in `p { $numbers } 1`.
if-at-once = If it were carried out at once:
too-many-ways = Its dice can fall in too many ways to work out the odds.
previewed = Nothing has happened yet. Type y to do it.
hint = Hint: { $command }. Type y to do it.
hint-weighty = Hint: { $command }.
undone = Took back: { $command }
undo-limit = Undo stops at a roll, a draw, a reveal, a round's last order or a load.
saved = Saved to { $file }.
loaded = Loaded { $file }.
confirm-replace = Not saved: { $file } holds something other than this game so far. Type y to replace it, or save under another name.
save-failed = Cannot save to { $file }: { $cause }
load-failed = Cannot load { $file }: { $cause }
no-workings = There has been no rolled value, damage or resistance check to explain.
more-workings = Type `last all` for the { $more } before.
title-skill = { $name } (skill)
title-modifier = { $name } (modifier)
title-happening = { $name } (happening)
title-creature = { $name } (creature)
title-campaign = { $name } (campaign)
title-item = { $name } (item)
title-offer = { $name } (offer)

## Mistakes

usage = Type the number of a choice, or `help`.
usage-preview = Say what to preview: `p 2` for choice 2, or `p e` for ending the turn.
usage-file = Name a file, as in `save game.json`.
usage-sheet = Name one unit, as in `sheet L1` or `sheet party`.
usage-why = Name one unit and a stat, as in `why L1 STAT`. `sheet L1` lists the stats.
no-such-stat = No one stat is called “{ $stat }”. `sheet { $whom }` lists them.
no-such-name = No skill, item, modifier, happening, creature or campaign is called “{ $name }”.
which-name = Which one: { $names }?
nothing-to-describe = That choice has no description. Open it if it is a list, or try `? NAME`.
out-of-range = Choose a number from 1 to { $last }.
no-choice = There is no such choice.
nothing-proposed = Nothing is waiting for a yes.
makeup-at-guild = The party is at the guild. `? N` in the list of quests shows what each one holds.
no-cards = This game has no cards.

# Each row is the keys, a bar, and what they do.
help =
    2 | Take choice 2. `1 2 1` takes three steps at once.
    b | Go back a step.
    e | End the turn. Where orders are declared, pass for this unit.
    p 2, p e | Preview a choice, or ending the turn.
    u | Undo, as far back as the last roll, draw, reveal or round of orders.
    hint | Ask what the bot would do.
    y | Do what was just hinted or previewed.
    auto | Let the bot finish this battle, explore up to the next one, or run the guild. It asks before setting out, retreating or giving up.
    l | Look at the screen again. L1 and R1 are units of the left and right sides; ~ marks a modifier on the floor, ^ one in the air, and ! a cell that a readied skill will reach.
    c4, R2 | Choose a cell or a unit by its name: `5 c4` moves there if 5 is Move.
    map CELL | Show the map around a cell or a unit, and what is there. `map all` shows all of it. Brackets are places. `map r 1` is the cell r1, and not the unit.
    danger | Mark the cells that enemies could strike after one move. `danger R1` marks those of one unit.
    sight UNIT | Mark the cells that a unit sees.
    moves UNIT | Mark the cells that a unit can move to.
    c | Read the cards and discards in full. Under a hidden card, 2/5 means two of the five cards that it could be.
    m | Read the make-up of this dungeon: all the cards that it was dealt from.
    ? 2, ? NAME | Describe choice 2, or a skill, item, modifier, happening, creature, tile or campaign.
    sheet UNIT | Show stats, modifiers, items and skills. UNIT is L1, R2, a name or `party`.
    why UNIT STAT | Take a stat apart.
    last | Show the working of the last rolled value, damage and resistance check.
    d | Read the cards in every pile. Those whose order is secret are sorted by name.
    save FILE | Save the game.
    load FILE | Go on with a saved game.
    quit | Leave, without saving.
