## Lines

line-sentence = { $clause }.
line-noted = { $text } ({ $details })
line-heading = { $heading }:
line-beside = { $heading }: { $line }
line-gap = {" "}
line-nothing = Nothing happens.
line-tags = Tags: { $tags }
role-buff = buff
role-debuff = debuff
role-any = modifier

## Skills and happenings

skill-cost = Cost: { $cost }
skill-in-battle = Usable in battle.
skill-outside-battle = Usable outside battle.
skill-anywhere = Usable in and outside battle.
skill-per-turn = { $count ->
    [one] At most { $count } use a turn.
   *[other] At most { $count } uses a turn.
}
skill-per-turn-if-free = { $count ->
    [one] At most { $count } use a turn while it costs nothing.
   *[other] At most { $count } uses a turn while it costs nothing.
}
skill-limit-outside-battle = Outside battle: { $limit }
skill-per-battle = { $count ->
    [one] At most { $count } use a battle.
   *[other] At most { $count } uses a battle.
}
skill-priority = Priority: { $value }
skill-reaction = A reaction, used { $moment }.
skill-optional-reaction = A reaction, which may be used { $moment }.
line-let = Let “{ $name }” be { $value }.
skill-cooldown = { $count ->
    [one] Cooldown: { $count } round
   *[other] Cooldown: { $count } rounds
}
skill-when = Only if { $condition }.
skill-per-campaign = { $count ->
    [one] At most once in the campaign.
   *[other] At most { $count } times in the campaign.
}
skill-target = Target: { $target }
happening-battle = A battle begins.
happening-at-once = Goes off as soon as the party arrives.
happening-forced = Must be dealt with before the party moves on.
happening-optional = The party may pass it by.
happening-one-option = The party may take one option, or pass it by.
happening-on-win = After a win
happening-on-set-off = When set off
happening-option = Option “{ $name }”

## Campaigns and creatures

campaign-win = Won when { $condition }.
campaign-lose = Lost when { $condition }.
campaign-party = { $count ->
    [one] A party has { $count } member.
   *[other] A party has { $count } members.
}
campaign-retirement = { $count ->
    [one] It retires after { $count } outing.
   *[other] It retires after { $count } outings.
}
campaign-on-start = At the start
campaign-on-return = On coming home
creature-is = Type: { $kinds }
creature-rolled-each-battle = rolled each battle
creature-rolled-each-round = rolled each round
creature-stats = Stats: { $stats }
creature-base = base { $value }
creature-passives = Passives: { $modifiers }
creature-skills = Skills

## Targets

pick-chosen = { $kind ->
   *[other] one { $noun }
}
pick-random = { $kind ->
   *[other] a random { $noun }
}
pick-all = every { $noun }
pick-several = each chosen { $noun }, up to { $count }
pick-draws = a random { $noun }, drawn { $count } times
pick-top = each { $noun } among the first { $count }
pick-lowest = the { $noun } for which { $measure } is lowest
pick-highest = the { $noun } for which { $measure } is highest
among-ally = ally
among-enemy = enemy
among-unit = unit
among-left = unit on the party's side
among-right = unit opposing the party
among-faction = unit of { $faction }
among-member = member of the party
among-reserve = { $noun } in reserve
among-fallen = fallen { $noun }
among-cell = cell
among-free = free cell
among-any-cell = { $cell }
among-ally-cell = { $cell } of the allied field
among-enemy-cell = { $cell } of the enemy field
among-left-cell = { $cell } of the party's field
among-right-cell = { $cell } of the field opposite the party
among-place = { $cell } of { $place }
among-offered = card on offer
among-deck = card in the deck
among-discards = discarded card
among-unresolved = card left in the dungeon
rule-weight = weighted by { $weight }
rule-optional = if there is one
rule-objects = objects too
rule-from = reckoned from { $who }
rule-range = range { $range }
rule-min-range = at least { $range } away
rule-sight = in sight
rule-filter = where { $condition }
rule-prefer = by preference where { $condition }
area-burst = { $count ->
    [one] spreading { $count } cell around
   *[other] spreading { $count } cells around
}
area-row = spreading along its row
area-column = spreading along its column
area-cone = in a cone of length { $count }
area-line = { $count ->
    [one] piercing { $count } cell in a line
   *[other] piercing { $count } cells in a line
}

## Actions. Each is a clause that others may wrap, so it has no capital or full stop.

action-by = acting as { $who }, { $action }
action-chance = with a chance of { $percent }%, { $action }
action-when = if { $condition }, { $action }
action-times = { $count ->
    [one] { $action }, { $count } time
   *[other] { $action }, { $count } times
}
action-argument = { $name }: { $value }
branch-if = if { $condition }
branch-otherwise = otherwise
do-damage = { $form ->
    [figure] deal { $amount } damage to { $whom }
   *[phrase] deal damage equal to { $amount } to { $whom }
}
do-attack = attack { $whom } with { $attack }
do-heal = { $form ->
    [figure] restore { $amount } { $pool } to { $whom }
   *[phrase] restore { $whom }'s { $pool } by { $amount }
}
do-on-hit = { $action }, and if it lands
do-set = set { $whom }'s { $pool } to { $amount }
do-switch = bring { $whom } in for { $who }
do-gain = { $form ->
   *[other] raise { $whom }'s { $pool } by { $amount }
}
do-lose = { $form ->
   *[other] lower { $whom }'s { $pool } by { $amount }
}
do-revive = revive { $whom } with { $amount } { $pool }
do-apply = apply { $modifier } to { $whom }
do-dispel = dispel { $what } from { $whom }
do-adjust = adjust { $modifier } on { $whom }
do-adjust-this = adjust this modifier
do-skip-turn = make { $whom } lose a turn
do-walk = { $count ->
    [one] move { $whom } up to { $count } cell toward { $goal }
   *[other] move { $whom } up to { $count } cells toward { $goal }
}
do-jump = move { $whom } straight to the free cell nearest { $goal }
do-push = { $count ->
    [one] push { $whom } back { $count } cell
   *[other] push { $whom } back { $count } cells
}
do-pull = { $count ->
    [one] pull { $whom } { $count } cell closer
   *[other] pull { $whom } { $count } cells closer
}
do-summon = summon { $creature }
do-summon-near = summon { $creature } as near as can be to { $whom }
summon-left = on the party's side
summon-right = against the party
summon-for = for { $faction }
do-win-over = win { $whom } over
do-send-back = return { $whom } to its own faction
do-change-faction = bring { $whom } over to { $faction }
do-set-tile = turn { $whom } into { $tile }
do-end-battle = end the battle ({ $outcome })
do-cancel = prevent it
do-amend = change its amount to { $amount }
do-redirect = turn it onto { $whom } instead
do-this = do this
do-for = do this for { $whom }
do-run = carry out { $name }
do-run-on = carry out { $name } on { $whom }
do-reward = { $form ->
   *[other] raise the reward by { $amount }
}
do-forfeit = { $form ->
   *[other] lower the reward by { $amount }
}
do-reveal = reveal { $whom }
do-hide = hide { $whom }
do-draw = { $count ->
    [one] draw { $count } card
   *[other] draw { $count } cards
}
do-card-top = put { $whom } on top of the deck
do-card-bottom = put { $whom } at the bottom of the deck
do-card-discard = discard { $whom }
do-card-remove = remove { $whom } from the dungeon
do-card-move = move { $whom }
do-recruit = hire { $creature }
do-embark = set out for { $dungeon }
do-shuffle = shuffle the deck
do-set-off = set off the happening at hand
do-resolve = end the happening at hand without setting it off
strength-power = power: { $power }
strength-amount = amount: { $amount }
strength-bands = { $min } to { $max }
bound-least = at least { $value }
bound-most = at most { $value }
strength-contest = decided by { $power } against { $against }
strength-either = on an ally, { $buff }; on an enemy, { $debuff }
strength-uses = { $count ->
    [one] { $count } use
   *[other] { $count } uses
}
dispel-some = { $count ->
    [one] the newest { $count } kind of { $noun }
   *[other] the newest { $count } kinds of { $noun }
}
dispel-floor = on the floor only
dispel-air = in the air only
dispel-granted = not stances
dispel-stances = stances only
dispel-level = up to dispel level { $level }

## Modifiers

bearer-unit = Borne by a unit.
bearer-party = Borne by the party.
bearer-floor = Lies on the floor of a cell, and does not reach flyers.
bearer-air = Hangs in the air of a cell.
bearer-card = Borne by a card.
change-raise = { $form ->
   *[other] Raises { $stat } by { $by }.
}
change-lower = { $form ->
   *[other] Lowers { $stat } by { $by }.
}
change-scale = Multiplies { $stat } by { $by }.
change-percent = { $form ->
    [figure] { $size }%
   *[phrase] ({ $size })%
}
modifier-forbids = Forbids skills with these tags: { $tags }
modifier-prefer = If it can, the bearer must aim its skills where { $condition }.
modifier-counts-rounds = Counts down at the end of a round.
modifier-counts-early = Counts down at the start of a turn.
modifier-awake = Goes on acting while the bearer is down.
modifier-ends-in-reserve = Ends when the bearer goes into reserve.
modifier-stance = It is a stance.
modifier-trait = As a debuff, it is weakened by the bearer's { $stat }.
modifier-dispel-level = Dispel level: { $level }
hook-apply = When applied
hook-turn = Each turn
hook-remove = When it ends
stacking-independent = Stacks: each one acts separately.
stacking-strongest = Does not stack: only the strongest acts.
stacking-net = Opposite amounts cancel out, and of the rest only the strongest acts.
stacking-promote = Applied again, it becomes { $next }.
stacking-update = Applied again, it merges (amount: { $amount }, duration: { $duration }, uses: { $uses }).
stacking-overwrite = Replaces whatever was in its place.
stacking-group = Stacks as if it were the same as: { $others }
merge-larger = the larger
merge-newer = the newer
merge-add = the sum
limit-min-amount = Its amount is at least { $amount }.
limit-max-amount = Its amount is at most { $amount }.
limit-turns = { $count ->
    [one] Lasts at most { $count } turn.
   *[other] Lasts at most { $count } turns.
}
limit-uses = { $count ->
    [one] Ends after { $count } use.
   *[other] Ends after { $count } uses.
}
limit-max-uses = { $count ->
    [one] Holds at most { $count } use.
   *[other] Holds at most { $count } uses.
}

## Triggers

trigger-when = if { $condition }
trigger-spends-use = spends a use
filter-tag = tagged { $name }
filter-only = { $name } only
moment-battle-start = when a battle starts
moment-battle-end = when a battle ends
moment-round-start = when a round starts
moment-round-end = when a round ends
moment-turn-start = when { $who } starts a turn
moment-turn-end = when { $who } ends a turn
moment-switch-out = when { $who } is about to go into reserve
moment-switch-in = when { $who } comes out of reserve
moment-act = when { $who } uses a skill
moment-acted-on = when a skill is used on { $who }
moment-hit = when { $who } lands a hit
moment-was-hit = when { $who } is hit
moment-avoided = when { $who } avoids an attack
moment-healed = when { $who } is healed
moment-applied = when { $who } receives a modifier
moment-kill = when { $who } fells a unit
moment-death = when { $who } falls
moment-revived = when { $who } is revived
moment-grow = when a base stat of { $who } changes
moment-pool-change = when { $who } gains or loses from a pool
moment-enter = when { $who } enters a cell
moment-push-blocked = when { $who } is pushed into something
moment-draw = when cards are drawn
moment-pick = when a card is picked
moment-own-pick = when this card is picked
moment-shuffle = when the deck is shuffled
moment-before-damage = just before { $who } takes damage
moment-before-attack = just before { $who } is attacked
moment-before-heal = just before { $who } is healed
moment-before-apply = just before { $who } receives a modifier
moment-before-leave = just before { $who } leaves a cell
moment-before-push = just before { $who } is pushed
moment-before-death = just before { $who } falls

do-check = { $who } rolls a d100 against { $rating }
do-check-named = { $who } rolls { $check }, a d100 against { $rating }
do-command = { $who } rolls { $command }
do-command-named = { $who } rolls { $check }, { $command }
do-roll = roll { $dice } on { $table }
do-roll-plus = roll { $dice } + { $plus } on { $table }
check-grade = on a { $grade }
action-for = for { $whom }

do-give = give { $items } to { $whom }
do-give-worn = equip { $whom } with { $items }
do-take = take { $items } from { $whom }
do-grow = raise { $whom }'s { $stat } by { $amount } for good
do-shrink = lower { $whom }'s { $stat } by { $amount } for good
do-teach = teach { $whom } { $skill }
do-plan = ready { $skill } for the start of the next turn
item-slot = Slot: { $slot }
item-price = Price: { $price }
buys-at = Items can be sold for { $percent }% of their price.
item-when = Can be worn if { $condition }.
item-grants = Grants
creature-items = Items: { $items }
creature-size = It is { $count } cells across.
creature-plans = It readies each skill a turn ahead.

## Maps

who-mover = the unit
tile-cost = Move cost: { $cost }
tile-blocks-move = Nothing can enter it.
tile-blocks-sight = It blocks sight.
tile-admits = Open only if { $condition }.
tile-cover = Cover: { $cover }
tile-passive = Whoever stands here has { $modifier }
objective-rout = Defeat every enemy.
objective-or-rout = Defeating every enemy wins too.
