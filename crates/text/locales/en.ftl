## Labels

list-separator = { ", " }
named-figure = { $name } { $value }
unit-lettered = { $name } { $letter }
unit-unmet-ally = Ally { $number }
unit-unmet-enemy = Enemy { $number }
whom-cell = cell { $cell }
whom-party = the party
whom-guild = the guild
whom-current-card = the current card
whom-offered-card = card { $number }
whom-deck-cards = { $cards ->
    [one] a card in the deck
   *[other] { $cards } cards in the deck
}
whom-discarded-cards = { $cards ->
    [one] a card in the discards
   *[other] { $cards } cards in the discards
}
whom-other = something
cause-other = something

command-use = { $unit }: { $skill }
command-aimed = { $skill } → { $target }
command-move = { $unit }: Move → { $to }
command-arrange = { $unit }: Start battles at { $to }
command-pick = Take { $card }
command-end-turn = End turn
command-auto = Auto-play the turn
command-auto-decide = Decide for me
command-pass = Do nothing
command-enough-targets = No more targets
command-send-in = Send in { $unit }
command-react = React
command-decline = Let it pass
command-concede = Concede
command-proceed = Face what is here
command-begin-battle = Begin the battle
command-face = Face “{ $happening }”
command-move-on = Move on
command-stop-for = Stop for “{ $happening }”
command-retreat = Retreat
command-retry = Try the dungeon again
command-enlist = Put { $recruit } in the party
command-bench = Take { $unit } out of the party
command-go-home = Go home to the guild
command-give-up = Give up the campaign
recruit-numbered = recruit { $number }
command-other = Other

lasts-turns = { $turns ->
    [one] { $turns } turn
   *[other] { $turns } turns
}
lasts-adventure-turns = { $turns ->
    [one] { $turns } adventure turn
   *[other] { $turns } adventure turns
}
lasts-battle-end = until the battle ends
lasts-shuffle = until the next shuffle
lasts-adventure-end = until the adventure ends
lasts-never = permanent
lasts-other = for a while

modifier-summary = { $modifier }, { $details }
modifier-passive = passive
modifier-uses = { $uses ->
    [one] { $uses } use left
   *[other] { $uses } uses left
}
modifier-not-in-force = not in force

contrast-line = { $whom }: { $what }.
contrast-journey = progress { $progress } of { $goal }, reward { $reward }

card-summary = { $title } ({ $details })
card-encounter = { $happening }: { $encounter }
card-battle = Battle
card-exit = Exit
card-hidden = Hidden card
card-progress = progress { $progress }
card-spent = resolved in an earlier attempt

outcome-victory = Victory
outcome-defeat = Defeat
outcome-draw = Draw
outcome-retreat = Retreat
outcome-other = Over

stopped-at-roll = What follows depends on a roll.
stopped-at-draw = What follows depends on the cards drawn.
stopped-at-reveal = What follows depends on a hidden card.
stopped-at-orders = What follows depends on the other side's orders.
stopped-at-other = What follows cannot be known yet.

## Battle

battle-began = Battle begins: { $encounter }!
battle-began-unnamed = Battle begins!
battle-began-ahead = Battle begins: { $encounter }! The party has the upper hand.
battle-began-behind = Battle begins: { $encounter }! The party is caught off guard.
battle-won = The battle is won!
battle-lost = The battle is lost.
battle-drawn = The battle ends in a draw.
battle-ended = The battle is over.
round-began = Round { $round }
turn-of-party = The party's turn
turn-of-enemy = The enemy's turn
turn-of-faction = Turn: { $faction }
turn-lost = { $unit } loses a turn.
turn-lost-to = { $unit } loses a turn to { $cause }.

unit-appeared = { $unit } appears!
unit-joined-enemy = { $unit } goes over to the enemy!
unit-joined-party = { $unit } comes over to the party!
unit-joined = { $unit } goes over to { $faction }!
unit-summoned = { $unit } is summoned!
no-room = There is no room for { $creature }.
unit-moved = { $unit } moves from { $from } to { $to }.
unit-pushed = { $unit } is pushed from { $from } to { $to }.
push-met-edge = { $unit } is driven against the edge.
push-met-unit = { $unit } bumps into { $other }.
tile-changed = { $from } at { $cell } turns to { $to }.

skill-used = { $user } uses { $skill }.
skill-used-on = { $user } uses { $skill } on { $target }.
option-chosen = { $user } chooses “{ $skill }”.
option-chosen-on = { $user } chooses “{ $skill }” for { $target }.

reaction-offered = { $unit } may answer with { $skill }.
unit-switched = { $unit } comes in for { $other }.
value-rolled = { $who } rolls { $value } for { $name }.
unit-reserved = { $unit } waits in reserve.
attack-avoided = { $how }! { $unit } is unharmed.
damage-to-ally = { $unit } takes { $amount } damage.
damage-to-enemy = { $unit } takes { $amount } damage.
damage-from = { $cause } deals { $amount } damage to { $unit }.
damage-none = { $unit } takes no damage.
damage-none-from = { $cause } deals no damage to { $unit }.
damage-critical = A critical hit! { $blow }
unit-healed = { $unit } recovers { $amount } { $pool }.
unit-healed-by = { $cause } restores { $amount } { $pool } to { $unit }.
ally-fell = { $unit } falls!
enemy-fell = { $unit } is defeated!
unit-revived = { $unit } rises again!

pool-absorbed = { $whom }'s { $pool } absorbs { $amount } of it.
pool-gained = { $whom } gains { $amount } { $pool }.
pool-gained-from = { $whom } gains { $amount } { $pool } from { $cause }.
pool-lost = { $whom } loses { $amount } { $pool }.
pool-lost-to = { $whom } loses { $amount } { $pool } to { $cause }.

## Modifiers. $whom may be several cards, so it is the subject only where it is a unit or the party.

modifier-buff = { $whom } gains { $modifier } ({ $lasts }).
modifier-debuff = { $whom } suffers { $modifier } ({ $lasts }).
modifier-placed = { $modifier } settles on { $whom } ({ $lasts }).
modifier-resisted = { $whom } resists { $modifier }.
modifier-failed = { $modifier } fails to take hold on { $whom }.
modifier-absorbed = The new { $modifier } on { $whom } does not stay.
modifier-promoted = { $from } on { $whom } turns into { $to }!
modifier-adjusted = Now on { $whom }: { $modifier } ({ $details }).
modifier-expired = { $modifier } on { $whom } wears off.
modifier-dispelled = { $modifier } is dispelled from { $whom }.
modifier-used-up = { $modifier } on { $whom } is used up.
modifier-ended = { $modifier } on { $whom } ends.
dispel-barred = { $modifier } on { $whom } cannot be dispelled in battle.
dispel-too-weak = { $modifier } on { $whom } holds: it needs a dispel of level { $needs }, not { $level }.
trigger-cancelled = { $cause } stops what was about to happen to { $whom }.
trigger-amended = { $cause } changes the amount for { $whom } from { $from } to { $to }.
trigger-redirected = { $cause } shifts the target from { $from } to { $to }!

## Adventure

adventure-began = The party enters { $dungeon }.
adventure-won = The dungeon is cleared! The party takes home a reward of { $reward }.
adventure-left = The party retreats with a reward of { $reward }.
adventure-lost = The adventure ends in defeat.
adventure-ended = The adventure ends with a reward of { $reward }.
card-taken = Turn { $turn } — { $card }
happening-set-off = { $happening }!
happening-averted = The party gets past { $happening }.
progress-gained = The party advances by { $by } (progress { $to }).
progress-lost = The party is set back by { $by } (progress { $to }).
reward-gained = The reward grows by { $by } ({ $to } in all).
reward-lost = The reward shrinks by { $by } ({ $to } left).
party-ambushed = An ambush!
unit-arranged = { $unit } will start at { $to }.
exit-offered = The exit is in sight!

deck-shuffled = The deck is shuffled.
shuffle-applied = { $cards ->
    [one] { $modifier } settles on a card.
   *[other] { $modifier } settles on { $cards } cards.
}
cards-drawn = { $cards ->
    [one] A card is drawn — { $titles }.
   *[other] { $cards } cards are drawn — { $titles }.
}
card-revealed = { $cards ->
    [one] { $whom } is revealed.
   *[other] { $whom } are revealed.
}
card-revealed-as = { $cards ->
    [one] { $whom } is revealed — { $card }.
   *[other] { $whom } are revealed — { $card }.
}
card-concealed = { $cards ->
    [one] { $whom } is hidden.
   *[other] { $whom } are hidden.
}
card-to-top = { $cards ->
    [one] { $whom } goes to the top of the deck.
   *[other] { $whom } go to the top of the deck.
}
card-to-bottom = { $cards ->
    [one] { $whom } goes to the bottom of the deck.
   *[other] { $whom } go to the bottom of the deck.
}
card-to-discards = { $cards ->
    [one] { $whom } is discarded.
   *[other] { $whom } are discarded.
}
card-resolved = { $cards ->
    [one] { $whom } is taken out of the dungeon.
   *[other] { $whom } are taken out of the dungeon.
}
card-moved = { $cards ->
    [one] { $whom } is moved.
   *[other] { $whom } are moved.
}

## Campaign

campaign-began = The campaign begins: { $campaign }.
campaign-won = The campaign is won!
campaign-lost = The campaign is lost.
campaign-ended = The campaign is over.
creature-recruited = The guild hires { $creature }.
unit-enlisted = { $unit } joins the party.
unit-benched = { $unit } leaves the party and waits at the guild.
party-came-home = The party comes home and rests (campaign turn { $turn }).
party-retired = The party retires. The guild needs a new one.

## Explanations

stat-value = { $stat }: { $value }
stat-base = Base: { $base }
stat-derived = It comes from { $working }
stat-growth = It includes growth of { $growth }
stat-subtotal = Subtotal: { $working }
stat-cut = { $unrounded } loses its fraction: { $value }
stat-rounded-down = { $unrounded } is rounded down to { $value }
stat-rounded-up = { $unrounded } is rounded up to { $value }
stat-rounded = { $unrounded } is rounded to { $value }
stat-source = { $modifier } from { $source }
stat-change = { $modifier }: { $change }
stat-change-not-in-force = { $modifier }: { $change } (not in force)
stat-at-max = { $unclamped } is cut to the maximum, { $value }
stat-at-min = { $unclamped } is raised to the minimum, { $value }

step-line = { $step }: { $value } = { $working }
step-hits = Hits
throw-with-dropped = { $throw }, dropping { $dropped }
step-holds = yes
step-fails = no
step-amount = Amount
step-damage = Damage
step-settled = In the end { $from } becomes { $to }
formula-with-readings = { $formula }, where { $readings }
chance-rolled-under = { $chance }: { $odds }. A roll of { $figure } is within it.
chance-rolled-over = { $chance }: { $odds }. A roll of { $figure } is over it.
chance-gauge-full = { $chance }: { $odds }. The gauge fills, to { $figure } of 100.
chance-gauge-short = { $chance }: { $odds }. The gauge comes only to { $figure } of 100.
chance-certain = { $chance }: { $odds }. It is certain.

check-power = Power: { $power }
check-trait = { $stat } of { $percent }% makes it { $power }
check-ratio = Against resistance { $resistance }: { $ratio }
check-no-resistance = No resistance
check-amount = Amount: { $result } ({ $bands })
check-duration = Turns: { $result } ({ $bands })
check-lowest-band = { $value } at least
check-band = { $value } above { $above }
check-next-power = The next band needs power { $power }

## Refusals

refusal-game-over = The game is over.
refusal-not-now = That cannot be done now.
refusal-unknown-id = There is no { $kind } `{ $id }`.
refusal-not-a-stat = `{ $pool }` is a pool, and only a stat is worked out from parts.
refusal-no-party = `{ $id }` names no party, so it cannot be played on its own.
refusal-no-such-unit = There is no unit { $unit }.
refusal-not-its-turn = It is not { $unit }'s turn.
refusal-down = { $unit } is down.
refusal-turn-lost = { $unit } cannot act this turn.
refusal-skill-not-known = { $unit } does not have that skill.
refusal-only-in-battle = That works only in battle.
refusal-only-as-reaction = That is used only in answer to something.
refusal-only-outside-battle = That works only outside battle.
refusal-condition-fails = That is possible only if { $condition }.
refusal-cannot-afford = Not enough { $pool }: it costs { $cost }, with { $held } in hand.
refusal-used-this-turn = That cannot be used again this turn.
refusal-used-this-battle = That cannot be used again this battle.
refusal-cooling-down = { $rounds ->
    [one] That is ready again in { $rounds } round.
   *[other] That is ready again in { $rounds } rounds.
}
refusal-forbidden = { $modifier } prevents that.
refusal-no-target = There is no target.
refusal-target-needed = Choose a target.
refusal-wrong-target = That cannot be aimed there.
refusal-unreachable = That cell cannot be reached.
refusal-no-such-card = No such card is on offer.
refusal-retreat-barred = The party is in no condition to retreat.
refusal-surrounded = The party is surrounded.
refusal-sold-out = The guild can have no more of that.
refusal-party-incomplete = { $missing ->
    [one] The party needs { $missing } more member.
   *[other] The party needs { $missing } more members.
}
refusal-party-full = The party is full.
refusal-party-settled = A party that has set out keeps its members until it retires.
refusal-hidden = That is hidden.
refusal-nothing-to-undo = There is nothing to undo. A roll, a draw or a reveal cannot be taken back.
refusal-pack-fault = The pack has a fault: { $fault }.
refusal-other = That cannot be done: { $reason }.

kind-skill = skill
kind-modifier = modifier
kind-happening = happening
kind-dungeon = dungeon
kind-campaign = campaign
kind-creature = creature
kind-encounter = encounter
kind-item = item
kind-stat = stat
kind-party-stat = party stat
kind-card-stat = card stat

fault-overflow = a number grew too large in `{ $place }`
fault-no-root = a root of a negative number in `{ $place }`
fault-division-by-zero = division by zero in `{ $place }`
fault-runaway-chain = `{ $cause }` ran away; one command may run { $actions } actions, nested { $depth } deep
fault-too-many-units = summoning `{ $creature }` passes the limit of { $limit } units a side
fault-no-room-to-start = the map has no room for `{ $creature }` to start in
fault-too-many-modifiers = applying `{ $modifier }` passes the limit of { $limit } modifiers on one bearer
fault-scripted-face = a scripted face is not on the die that was rolled

## Dice

grade-critical = critical
grade-special = special
grade-success = success
grade-failure = failure
grade-fumble = fumble
check-unnamed = check
check-of = { $who }'s { $check }
check-rolled = { $check }: { $roll } against { $rating }, a { $grade }.
table-rolled = { $table } ({ $sum }): { $row }
odds-line = { $subject }: { $parts }
odds-part = { $result } { $chance }
odds-pool = { $whom }'s { $pool }: { $least } to { $most }, on average { $mean }
odds-pool-certain = { $whom }'s { $pool }: { $least }
odds-critical = takes a critical
odds-applied = gets { $modifier }
odds-resisted = resists { $modifier }
odds-turn-lost = loses a turn
odds-fell = falls
odds-cut-off = What follows cannot be known in { $chance } of cases.
odds-sampled = Estimated from { $throws } throws.

## Items, growth and intents

items-counted = { $item } ×{ $count }
items-gained = { $whom } gets { $items }.
items-lost = { $whom } parts with { $items } ({ $left } left).
item-equipped = { $unit } puts on { $item }.
item-unequipped = { $unit } takes off { $item }.
item-sold = The party sells { $item }.
stat-rose = { $unit }'s { $stat } rises from { $from } to { $to }.
stat-fell = { $unit }'s { $stat } falls from { $from } to { $to }.
skill-learned = { $unit } learns { $skill }!
skill-planned = { $unit } readies { $skill }.
skill-thwarted = { $unit }'s { $skill } comes to nothing.
command-equip = { $unit }: put on { $item }
command-unequip = { $unit }: take off { $item }
command-sell = Sell { $item }
refusal-lacks-item = It takes { $items }, with { $held } at hand.
refusal-cannot-equip = { $unit } cannot put on { $item }.
refusal-cannot-equip-unless = { $unit } cannot put on { $item }. It can be worn only if { $condition }.
refusal-not-equipped = { $unit } is not wearing { $item }.
refusal-not-wanted = Nothing is paid here for { $item }.
refusal-has-grown = { $unit } has grown as a member, and so stays one.
